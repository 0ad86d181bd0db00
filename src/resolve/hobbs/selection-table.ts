import type { AnyLanguage } from "../../core/syntax.js";
import { wordSet } from "../../languages/word-set.js";

/** Selectional constraints. Words are dictionary forms; a Turkish verb is its stem (_taşı_). */
export interface SelectionTable {
  /** Nouns and names by class. */
  readonly classes?: Readonly<Record<string, readonly string[]>>;
  readonly constraints?: readonly SelectionConstraint[];
}

/** A pronoun in this role with one of these verbs never refers to a noun of these classes. */
export interface SelectionConstraint {
  readonly verbs: readonly string[];
  readonly role: "subject" | "object";
  readonly rejects: readonly string[];
}

const words = (list: string) => [...wordSet(list)];
const IMMOBILE = ["date", "place", "fixed"];

/** Hobbs's constraints: dates, places and large fixed objects neither move nor are moved. */
export const SELECTION_TABLES: Readonly<Record<AnyLanguage, Required<SelectionTable>>> = {
  tr: {
    classes: {
      date: words(`gün hafta yıl sene yüzyıl sabah öğle akşam gece dün bugün yarın zaman saat dakika pazartesi salı
        çarşamba perşembe cuma cumartesi şubat mart nisan mayıs haziran temmuz ağustos ekim kasım ilkbahar sonbahar kış`),
      place: words(`yer köy kasaba şehir kent ülke bölge mahalle sokak cadde yol meydan park bahçe tarla orman dağ tepe
        vadi ada çöl deniz göl kıyı sahil`),
      fixed: words("kale saray kule köprü bina cami kilise ev okul hastane fabrika istasyon duvar baraj"),
    },
    constraints: [
      { verbs: words("git gel koş yürü kaç uç yüz atla gir dön"), role: "subject", rejects: IMMOBILE },
      { verbs: words("taşı götür getir gönder yolla fırlat it sürükle"), role: "object", rejects: IMMOBILE },
    ],
  },
  es: {
    classes: {
      date: words(`día semana mes año siglo mañana tarde noche hora minuto lunes martes miércoles jueves viernes sábado
        domingo enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre`),
      place: words(`lugar pueblo aldea ciudad país región barrio calle camino plaza parque jardín campo bosque montaña
        valle isla desierto mar lago playa`),
      fixed: words("castillo palacio torre puente edificio iglesia catedral casa escuela hospital fábrica muro"),
    },
    constraints: [
      { verbs: words("caminar andar correr viajar huir volar nadar saltar"), role: "subject", rejects: IMMOBILE },
      { verbs: words("mover trasladar llevar traer enviar arrojar empujar"), role: "object", rejects: IMMOBILE },
    ],
  },
  en: {
    classes: {
      date: words(`day week month year century morning evening night yesterday today tomorrow hour minute monday tuesday
        wednesday thursday friday saturday sunday january february march july september october november december`),
      place: words(`place village town city country region street road square park garden field forest mountain valley
        island desert sea lake beach`),
      fixed: words("castle palace tower bridge building church cathedral house school hospital factory wall dam"),
      person: words(`person people child kid baby adult friend enemy parent cousin spouse neighbour neighbor guest host
        student pupil patient client agent president assistant servant applicant resident accountant colleague boss
        chief judge nurse cook chef pilot guard guide coach clerk thief spy witness victim suspect expert poet critic
        architect athlete captain general colonel sergeant detective executive employee secretary official candidate
        surgeon mechanic monarch doctor professor author editor director senator governor mayor inspector visitor sailor
        tailor driver teacher worker writer reader player singer dancer painter farmer baker butcher manager lawyer
        officer owner leader member soldier engineer customer passenger reporter minister stranger partner prisoner
        speaker banker plumber researcher programmer artist scientist journalist dentist tourist analyst linguist
        musician politician physician librarian historian`),
    },
    constraints: [
      { verbs: words("move walk run ran go went travel fly flew swim swam jump"), role: "subject", rejects: IMMOBILE },
      { verbs: words("move carry bring brought send sent throw threw push drag"), role: "object", rejects: IMMOBILE },
    ],
  },
};
