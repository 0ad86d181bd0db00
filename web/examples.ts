import type { Language } from "../src/core/syntax.js";

export interface Example {
  readonly id: string;
  readonly title: string;
  readonly language: Language;
  readonly text: string;
}

/** Model-written for this page. */
export const EXAMPLES: readonly [Example, ...Example[]] = [
  {
    id: "es-story",
    title: "Story",
    language: "es",
    text: "Marta llegó a la estación. No encontraba su billete y estaba nerviosa. Un revisor la vio y le ofreció ayuda.\n\nLos padres de Marta esperaban en Sevilla. Habían preparado una cena y no sabían nada del retraso.",
  },
  {
    id: "es-news",
    title: "News",
    language: "es",
    text: "La ministra Elena Robles presentó ayer el nuevo plan de vivienda. Aseguró que su equipo lo había negociado durante meses. Los sindicatos rechazaron la propuesta. Consideran que llega tarde y anunciaron que convocarán una huelga.",
  },
  {
    id: "es-letter",
    title: "Letter",
    language: "es",
    text: "Ayer hablé con tu hermano. Me dijo que ha vendido la casa y que quiere mudarse a Lima. ¿Sabías algo? Carmen todavía no lo cree. Está enfadada con él.",
  },
  {
    id: "tr-story",
    title: "Story",
    language: "tr",
    text: "Ayşe sabah erkenden uyandı. Yüzünü yıkadı ve annesini aradı. Sonra Mehmet geldi. Elinde bir kitap vardı. Kitabı Ayşe'ye verdi ve ona gülümsedi.",
  },
  {
    id: "tr-news",
    title: "News",
    language: "tr",
    text: "Belediye Başkanı Selim Kaya dün yeni köprüyü açtı. Konuşmasında işçilere teşekkür etti. Projenin iki yılda bittiğini söyledi. Mahalle sakinleri törene katıldı. Köprüyü yıllardır bekliyorlardı.",
  },
];

export const exampleOf = (id: string): Example | undefined => EXAMPLES.find((example) => example.id === id);
