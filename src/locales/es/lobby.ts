import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Unirse",
  leaveButton: "Salir",
  startButton: "Empezar",
  callOffButton: "Cancelar",
  removeMenu: "Quitar a alguien de la lista",
  confirmLeave: "Sí, salir",
  confirmCallOff: "Sí, cancelar",
  carryOn: "No, seguir",

  entrants: "{count, plural, one {# participante} other {# participantes}} (máximo {most}): {players}",
  noEntrants: "Aún no se ha unido nadie.",
  andMore: "{count} más",
  waiting: "Pulsa Unirse para jugar. Arrancamos cuando {organiser} o alguien de moderación pulse Empezar.",
  closesAt: "Si nadie se une ni sale, se cierra {time}.",
  idle: "Se cerró sin empezar, tras una hora de inactividad.",
  calledOff: "Se canceló.",
  removed: "Se quitó a {player} de la lista.",
  askToLeave: "¿Salir ahora? Abandonas la partida que tengas en curso y no podrás volver.",
  askToCallOff: "¿Cancelar para todos? Las partidas en curso terminarán sin resultado.",

  needsChannel: "Para esto hacen falta varias personas, así que empiézalo en un canal de un servidor.",
  cannotPost:
    "Para esto, Parlour necesita publicar por su cuenta en este canal, y no puede. Añádelo al servidor y dale aquí los permisos Ver canal y Enviar mensajes.",
  alreadyIn: "Ya te uniste.",
  notIn: "No estás en la lista de participantes.",
  otherNotIn: "{player} no está en la lista de participantes.",
  barred: "Te quitaron de la lista, así que esta vez no puedes volver a unirte.",
  full: "No cabe nadie más: ya hay {most} participantes.",
  tooLate: "Ya empezó, así que es tarde para unirse.",
  alreadyStarted: "Ya empezó.",
  tooFew: "Hacen falta al menos {fewest} participantes. Pide a alguien que pulse Unirse.",
  notOrganiser:
    "Solo {organiser} o alguien de moderación puede {action, select, start {pulsar Empezar} remove {quitar participantes} other {cancelar}}.",
  anotherContest: "Esa pregunta era sobre una edición anterior, así que no se canceló nada.",
});
