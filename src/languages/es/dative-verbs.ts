import { wordSet } from "../word-set.js";

/** Their _le_ is a true dative. In _le vio_ it is a direct object, which Spanish does not double. */
export const DATIVE_VERBS =
  wordSet(`decir preguntar contestar responder hablar escribir gritar pedir contar explicar sonreír
  mentir pagar pertenecer susurrar dar entregar regalar ofrecer enviar mandar prestar devolver traer comprar vender
  mostrar enseñar quitar robar prometer confesar comunicar anunciar proponer sugerir aconsejar recomendar ordenar
  exigir rogar suplicar agradecer reprochar negar conceder otorgar dedicar dirigir tender servir leer indicar
  advertir asegurar comentar repetir revelar deber recordar señalar`);
