import { type Profile, profile } from "./profile.js";

/**
 * Languages that could pass for Spanish or Turkish, or that users are likely to try. A word that one of them shares
 * with Spanish or Turkish is listed here too, so that it counts for neither.
 */
export const OTHER_PROFILES: readonly Profile[] = [
  profile(
    "English",
    /th|wh|ght|..ing$|[^aeioudtr]ed$|ly$|ould|tion/,
    `the a an of to in on at by for with from as into about and or but if not no that this these there what who which
    when where how why i you he she it we they me him her us them my your his its our their is are was were be been
    am has have had do does did will would can could said saw went very all some one so up out please hello world`,
  ),
  profile(
    "French",
    /[èêàùœë]|eau|eux$|ait$|aient$|ée|oi[rst]|tion|ou[rsvt]/,
    `le la les l un une des du de d au aux à a en dans sur sous avec sans pour par chez entre et ou mais si que qu qui
    ne n pas plus je j tu il elle on nous vous ils elles me te se s lui y mon ma son sa ses leur votre ce c cet cette
    est sont suis était été être ai as ont avait fait va très bien tout tous comme comment bonjour merci`,
  ),
  profile(
    "Portuguese",
    /[ãõê]|ç[aoã]|[nl]h[aeo]|[^aeiou]ou$|ss[aeo]|[ae]ram$|vel$|dade/,
    `o a os as um uma de do da dos das em no na nos nas ao à pelo pela por para com sem sobre entre desde até e ou mas
    que porque se como quando onde não eu tu ele ela eles elas você me te lhe meu minha seu sua seus este esta isso
    isto esse todo todos tudo cada nada é são era foi ser será está estava estou tem tinha há vai pode viu disse
    muito mais menos já também bem depois antes nunca tarde casa dia vida olá obrigado`,
  ),
  profile(
    "Galician",
    /x[aeou]|ei[rt]|[^aeiou]ou$|dade|ns$|ción/,
    `o a os as un unha de do da dos das en no na nos nas ao á polo pola por para con co coa sen sobre entre desde e ou
    pero que porque se si como cando onde non eu ti el ela eles me te lle meu seu súa este esta isto iso ese todo todos
    cada nada é son era foi ser será está estaba ten hai vai pode dixo moi máis menos xa tamén ben antes casa día vida`,
  ),
  profile(
    "Italian",
    /[àèìòù]$|zion|gli|cch|zz[aio]|tt[aeo]$|ss[aeo]|[ae]ggi/,
    `il lo la i gli le l un uno una di a da in con su per tra del dello della dei delle al alla nel nella dal sul e ed o
    ma se che chi come quando dove perché non io tu lui lei noi loro me te mi ti si ci ne mio mia suo sua questo questa
    quello tutto tutti è sono sei era stato essere sta ha ho hanno aveva va può molto più anche già solo poco casa cosa
    ciao grazie`,
  ),
  profile(
    "Catalan",
    /[àèòï]|l·l|ny[aeos]|tz|tx|eix|tat$|[nrt]ts$|ns$/,
    `el la els les l un una uns de d del dels a al als en amb per pel sense sobre entre fins contra i o ni però que què
    perquè si com quan on no jo tu ell ella ells em et es s se li hi ho meu meva seu seva aquest aquesta això tot tots
    cada és són era ser està estava he has ha han havia va van vaig té pot fer molt més també ja ara casa cosa dia vida`,
  ),
  profile(
    "German",
    /[äß]|sch|cht|ung$|[hk]eit$/,
    `der die das den dem des ein eine einen und oder aber dass wenn wie was wer nicht kein ich du er sie es wir ihr ihn
    mich sich mein sein ist sind bin war hat habe haben wird werden kann zu im in an auf mit von für aus bei sehr auch da`,
  ),
  profile(
    "Dutch",
    /ij[dfgknv]|oe[dgkrt]|sch/,
    "de het een en of maar dat die dit niet geen ik je u hij zij ze wij is zijn was heeft wordt van in op te met voor naar",
  ),
  profile(
    "Romanian",
    /[ăț]|ului$|ilor$/,
    "și de la în cu pe din pentru un o a al nu că ce se el ea este e sunt fost are mai foarte acest care sau dar",
  ),
  profile("Hungarian", /[őű]|sz|gy/, "a az és hogy nem egy ez meg van volt vagy csak már még de is el ki mi én ő"),
  {
    ...profile(
      "Azerbaijani",
      /[əx]|q[^u]|[ığşç]|l[ae]r|[iuü]nd[ae]/,
      "bir bu o və ilə üçün da ki mən sən biz siz onu onun ona çox yox deyil var daha sonra olan oldu olaraq yeni",
    ),
    // _gəldi_, _qapı_, _soyuq_, _çox_, _oxudu_, _edib_, _açdı_
    telltale:
      /[əǝ]|q[ıo].|[ıuo]q(?!u)|aql|..[aiı]b$|[qx].*[ığşçö]|[ığşçö].*[qx]|^y?ox(?:u|dur|$)|.[çşt]d[ıiuü](?:m|n|lar)?$/,
  },
];
