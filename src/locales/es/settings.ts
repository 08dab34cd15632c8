import { say } from "../en/settings.js";
import { translate } from "../translation.js";

export const settings = translate(say, {
  aZone: "una zona horaria",
  unknownZone:
    "No conozco ninguna zona horaria llamada {typed}. Prueba con una ciudad grande cercana, como {city}, un nombre como {name} o un desfase como {offset}.",
  whichZone: "Eso podría ser más de una zona horaria. ¿Quisiste decir {zones}?",

  title: "Ajustes de este servidor",
  zone: "Zona horaria: {zone}. Los retos diarios cambian a la medianoche de esa zona, para quien no tenga una propia.",
  language: "Idioma: {language}. Lo que ven todos aparece en ese idioma.",
  noLanguage:
    "Idioma: <code>auto</code>. Lo que ven todos aparece en el idioma que este servidor tiene en Discord.",
  digestHere:
    "Resumen: <code>aquí</code>. Los resultados del día anterior se publican cada mañana a las 9, si alguien jugó. El próximo sale {time}.",
  digestElsewhere: "Resumen: activado, en {channel}. El próximo sale {time}.",
  digestOff: "Resumen: <code>desactivado</code>.",
  digestRefused:
    "Resumen: <code>desactivado</code>. Se desactivó solo, porque ya no pude publicar en {channel}.",
  soloPublic:
    "En solitario: <code>público</code>. Todos ven las partidas en solitario, las estadísticas y las tablas.",
  soloPrivate:
    "En solitario: <code>privado</code>. Las nuevas partidas en solitario, las estadísticas y las tablas solo las ve quien las pide.",
  digestHereButton: "Publicar resumen aquí",
  digestOffButton: "Desactivar resumen",
  soloPublicButton: "En solitario: público",
  soloPrivateButton: "En solitario: privado",

  noServer: "Los ajustes son de cada servidor. Para tu propia zona horaria, usa {me}.",
  mayNotChange: "Solo quien tenga el permiso Gestionar servidor puede cambiar estos ajustes.",
  mayNotReset: "Solo quien tenga el permiso Gestionar servidor puede reiniciar las estadísticas.",
  cannotPost:
    "No puedo publicar en este canal, así que no cambió nada. Necesito que me añadan al servidor, con los permisos Ver canal y Enviar mensajes aquí. En un hilo privado, menciona a Parlour en un mensaje para añadirlo al hilo.",

  askToStartSeason:
    "¿Empezar una temporada nueva de {games}? Aquí se borrarán los resultados, puntos y ratings de todos, y no se puede deshacer. Se conservan las rachas diarias y las tablas de esta semana.",
  askToRemovePlayer:
    "¿Borrar los resultados de {player} en {games}? Sus resultados, puntos, ratings y puestos en las tablas de esta semana desaparecerán de este servidor, y no se puede deshacer.",
  startSeasonButton: "Empezar temporada",
  removePlayerButton: "Borrar resultados",
  cancelButton: "Cancelar",
  seasonStarted: "Empieza una temporada nueva de {games}.",
  playerRemoved: "Se borraron los resultados de {player} en {games}.",
  resetOutOfDate: "Las estadísticas de aquí se reiniciaron después de esa pregunta, así que no cambió nada.",
});
