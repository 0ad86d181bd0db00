import { wordSet } from "../../word-set.js";

/** Nouns whose own last letters could be taken for a possessive suffix: _kadın-ı_, not _kad-ı-nı_. */
export const ENDS_LIKE_A_POSSESSIVE =
  wordSet(`akın altın basın boyun burun bugün bütün düğün dürbün ekin fırın gelin gün
  hatun kadın kanun karın kavun koyun kuzin maymun metin memnun odun oyun sabun salgın satın sorun sütun tahmin torun
  tütün un ürün vitrin yangın yarın yayın yığın yosun zemin zeytin zihin benzin din kayısı demokrasi bürokrasi`);

/** Stems, as they stand before a vowel, that end in a consonant and are often possessed: _ev-i_, _çocuğ-u_. */
export const OFTEN_POSSESSED =
  wordSet(`ad ağz akl arkadaş ayağ bacağ baş burn çocuğ defter dost el eş ev gömleğ göz hayat
  ism iş kalb kalem kamyon kardeş kitab kız kol köpeğ oğl okul öğretmen saç ses şoför telefon torun yaş yüz`);
