const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

export const unit = (source: string, rest = "") => `<trans-unit id="u"><source>${source}</source>${rest}</trans-unit>`;

export const xliff1 = (...units: string[]) => `${DECLARATION}
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a.txt" source-language="es" datatype="plaintext"><body>
${units.join("\n")}
</body></file></xliff>
`;

export const xliff2 = (...units: string[]) => `${DECLARATION}
<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="es"><file id="f">
${units.join("\n")}
</file></xliff>
`;
