import type { AnimacyWords } from "../animacy.js";
import { wordSet } from "../word-set.js";

/** Each has a feminine in _-a_: _hijo_, _hija_; _doctor_, _doctora_. */
const PAIRED = wordSet(`hijo hermano abuelo bisabuelo nieto tío sobrino primo suegro cuñado esposo novio viudo huérfano
  ahijado prometido gemelo niño chico muchacho mozo chiquillo anciano viejo adulto amigo enemigo vecino compañero socio
  invitado desconocido extraño extranjero forastero amo dueño criado esclavo empleado funcionario secretario ministro
  diputado senador concejal candidato portero delantero jugador entrenador árbitro campeón corredor nadador boxeador
  ganador abogado juez notario acusado detenido preso prisionero asesino ladrón bandido sospechoso herido muerto difunto
  enfermo médico doctor cirujano enfermero veterinario psicólogo biólogo arqueólogo científico filósofo historiador
  investigador profesor maestro alumno discípulo rector director inspector gobernador embajador administrador fundador
  autor escritor editor traductor lector pintor escultor compositor fotógrafo bailarín locutor presentador redactor
  arquitecto ingeniero obrero trabajador campesino labrador granjero pastor pescador cazador marinero panadero
  carpintero cocinero camarero peluquero vendedor comprador conductor pasajero viajero ciudadano usuario propietario
  empresario banquero consejero delegado comisario mandatario parlamentario experto voluntario bibliotecario brujo
  mago mendigo loco borracho capitán colaborador coordinador asesor espectador consumidor inquilino heredero tonto`);
const feminine = (noun: string) =>
  `${noun.replace(/o$/, "").replace(/[áíó]n$/, (end) => end.normalize("NFD").replace(/\p{M}/u, ""))}a`;

export const ANIMACY: AnimacyWords = {
  women:
    wordSet(`mujer madre mamá madrastra madrina comadre nuera dama doña señora señorita sra. srta. sor reina princesa
    emperatriz condesa duquesa marquesa baronesa alcaldesa actriz heroína monja doncella nodriza dueña jefa presidenta
    vicepresidenta clienta sirvienta dependienta azafata poetisa diosa hada mrs. miss lady`),
  men: wordSet(`hombre padre papá padrastro padrino compadre yerno marido varón caballero don señor señorito sr. fray rey
    príncipe emperador conde duque marqués barón alcalde actor héroe monje fraile cura sacerdote obispo arzobispo
    cardenal dios chaval mayordomo mr. sir lord`),
  people: new Set([
    ...PAIRED,
    ...[...PAIRED].map(feminine),
    ...wordSet(`joven adolescente pariente amante colega camarada huésped rival jefe líder presidente vicepresidente
      portavoz canciller dirigente gerente responsable titular representante agente policía guardia detective fiscal
      testigo soldado militar general coronel comandante teniente sargento oficial piloto chófer jinete estudiante
      cliente paciente sirviente ayudante asistente comerciante cantante intérprete poeta atleta guardameta psiquiatra
      pediatra espía inmigrante habitante visitante delincuente político músico técnico físico químico matemático
      crítico mecánico cartero jardinero sastre chef artista periodista novelista pianista dentista taxista turista
      futbolista tenista ciclista economista especialista recepcionista protagonista`),
  ]),
  epicenes: wordSet("persona víctima bebé criatura personaje individuo miembro cónyuge rehén genio ídolo pareja gente"),
  animals: wordSet(`animal perro perra gato gata caballo yegua burro mula vaca toro cerdo oveja cabra conejo ratón rata
    león leona tigre lobo zorro zorra oso mono elefante hiena liebre tortuga rana serpiente cocodrilo pájaro gallo
    gallina pato loro águila cuervo paloma pez araña abeja hormiga cachorro`),
  things:
    wordSet(`gobierno ejecutivo estado país ciudad pueblo partido sindicato empresa compañía firma banco grupo equipo club
    tribunal juzgado ministerio consejo congreso senado parlamento cámara comité instituto ejército iglesia banda frente
    alianza liga junta agencia diario periódico revista cadena informe texto comunicado ley plan proyecto libro carta
    puente fuente ambiente accidente incidente continente diente motor ordenador ascensor televisor dinero sombrero
    sendero escenario salario calendario armario restaurante verano piano sueño diseño entrevista`),
  surelyThing: /(?:[cs]ión|[dt]ad|miento|ismo|ncia)$/,
  stems: (form) => [form, form.replace(/s$/, ""), form.replace(/es$/, "")],
  mayBePerson: /(?:...ista|[dt]ora?|[^m]ero|ario|ólog[oa]|[ae]nte|[^t]és|..[cdln]esa|[^m]ano|eñ[oa]|ense)$/,
  personalPredicates: wordSet(`sonreír reír llorar gritar susurrar murmurar exclamar suspirar pensar soñar dormir cenar
    comer beber desayunar almorzar besar abrazar casar divorciar enamorar amar odiar mentir rezar estudiar conducir
    cocinar bailar jurar olvidar perdonar preguntar contestar saber nacer fallecer
    cansado agotado enfermo enfadado enojado furioso contento feliz triste nervioso preocupado asustado borracho
    embarazada embarazado casado soltero viudo enamorado celoso orgulloso harto dormido despierto sentado guapo loco
    simpático amable inteligente tímido valiente detenido arrestado asesinado herido muerto`),
  speechVerbs:
    wordSet(`decir afirmar asegurar añadir agregar explicar señalar indicar declarar comentar manifestar apuntar subrayar destacar
    precisar concluir reconocer admitir advertir insistir opinar recordar preguntar responder contestar replicar reponer
    exclamar gritar murmurar susurrar continuar proseguir interrumpir observar pensar contar repetir escribir pedir
    ordenar suplicar balbucear`),
};
