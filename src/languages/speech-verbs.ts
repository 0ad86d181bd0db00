import type { Language } from "../core/syntax.js";

/** Lemmas of the verbs whose subject speaks a quotation. */
export const SPEECH_VERBS: Readonly<Record<Language, ReadonlySet<string>>> = {
  es: new Set(
    `decir afirmar asegurar añadir agregar explicar señalar indicar declarar comentar manifestar apuntar subrayar destacar
    precisar concluir reconocer admitir advertir insistir opinar recordar preguntar responder contestar replicar reponer
    exclamar gritar murmurar susurrar continuar proseguir interrumpir observar pensar contar repetir escribir pedir
    ordenar suplicar balbucear`.split(/\s+/),
  ),
  tr: new Set(
    `de söyle sor cevapla yanıtla bağır seslen fısılda mırıldan ekle belirt açıkla anlat konuş yaz kaydet vurgula düşün
    haykır yalvar bildir savun sürdür`.split(/\s+/),
  ),
};
