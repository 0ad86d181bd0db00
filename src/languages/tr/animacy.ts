import type { AnimacyWords } from "../animacy.js";
import { wordSet } from "../word-set.js";

/** Plural, possessive and case. */
const NOUN_ENDINGS =
  /^(?:l[ae]r)?(?:[ıiuü]?[mn](?:[ıiuü]z)?|s?[ıiuü])?(?:[ny]?[ıiuüae]|n?[ıiuü]n|n?[dt][ae]n?|y?l[ae])?$/;

export const ANIMACY: AnimacyWords = {
  women:
    wordSet(`anne ana abla bacı teyze hala yenge nine anneanne babaanne büyükanne kaynana kayınvalide görümce baldız
    elti gelin karı kız kadın hanım hanımefendi bayan hatun madam kraliçe prenses imparatoriçe rahibe aktris ebe cadı`),
  men: wordSet(`baba ağabey abi amca dayı enişte dede büyükbaba kayınpeder kayınbirader bacanak damat koca oğul oğlan erkek
    adam herif delikanlı bey beyefendi bay efendi paşa ağa kral prens şehzade padişah imparator rahip papaz papa imam`),
  people:
    wordSet(`insan kişi çocuk bebek genç yaşlı ihtiyar kardeş kuzen yeğen torun evlat eş sevgili nişanlı akraba arkadaş
    dost düşman komşu misafir konuk sahip müşteri yolcu öğrenci öğretmen hoca profesör doktor hekim hemşire hasta cerrah
    avukat hâkim hakim yargıç savcı sanık tanık şüpheli suçlu katil hırsız mahkum kurban polis komiser dedektif memur
    asker komutan general albay yüzbaşı subay çavuş kaptan pilot şoför sürücü müdür patron şef başkan cumhurbaşkanı
    başbakan bakan milletvekili senatör vali muhtar lider aday üye sözcü yetkili görevli uzman danışman yönetici
    temsilci sekreter asistan yardımcı mühendis mimar işçi usta çırak çiftçi köylü çoban avcı balıkçı bakkal kasap berber
    terzi aşçı garson satıcı tüccar bekçi kapıcı yazar şair ressam sanatçı oyuncu şarkıcı müzisyen besteci yönetmen
    gazeteci muhabir editör araştırmacı futbolcu sporcu kaleci antrenör hakem sultan hükümdar vatandaş yabancı kahraman
    müfettiş manav okur müşavir tayfa ortak veli kiracı ikiz eczacı sunucu emekli`),
  epicenes: new Set(),
  animals:
    wordSet(`hayvan köpek kedi at eşek inek öküz koyun kuzu keçi tavşan fare aslan kaplan kurt tilki ayı maymun fil
    sırtlan kaplumbağa kurbağa yılan timsah kuş horoz tavuk ördek karga kartal güvercin balık örümcek arı karınca yavru`),
  things:
    wordSet(`hükümet hükûmet devlet ülke şehir kent parti sendika şirket firma banka grup takım kulüp mahkeme bakanlık
    meclis kurul kurum konsey komisyon örgüt dernek vakıf ordu belediye üniversite okul ajans gazete dergi kanal rapor
    yasa kitap mektup ağaç ilaç araç`),
  surelyThing: /..(?:l[ıiuü]k|syon|izm|hane)$/,
  stems(form) {
    const cuts = Array.from(form, (_, at) => at + 1).filter((at) => at > 2 && NOUN_ENDINGS.test(form.slice(at)));
    return cuts.reverse().map((at) => form.slice(0, at).replace(/^oğl$/, "oğul").replace(/ğ$/, "k").replace(/b$/, "p"));
  },
  sexModifier: /^(kız|erkek|kadın|bayan)$/i,
  mayBePerson: /..(?:[cç][ıiuü]|l[ıiuü]|[dt]aş|ist|log|[mş][ae]n|ör)$/,
  personalPredicates:
    wordSet(`gül gülümse ağla bağır fısılda mırıldan düşün uyu uyan iç öp sarıl evlen boşan sev özle kork
    kız üzül sevin utan unut hatırla bil san inan iste sor konuş söyle de anlat oku yorul hastalan doğ
    yorgun hasta mutlu üzgün kızgın sinirli evli bekar hamile sarhoş aç uykusuz`),
  speechVerbs:
    wordSet(`de söyle sor cevapla yanıtla bağır seslen fısılda mırıldan ekle belirt açıkla anlat konuş yaz kaydet vurgula düşün
    haykır yalvar bildir savun sürdür`),
};
