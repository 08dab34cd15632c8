import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "El AutoMod de este servidor bloqueó mi respuesta. Si hiciste una jugada, está guardada. Pide a alguien de moderación que excluya este canal del filtro.",
  moved: "Este tablero ahora está en {link}",
  movedPrivately: "Este tablero ahora está en un mensaje más reciente, que solo ve quien juega.",
  toMoveThere: "Turno de {player}. El tablero ahora está en {link}",
  playThere: "{player}, tu tablero ahora está en {link}",
  unreadableButton:
    "No puedo leer ese botón. Escribe /parlour help para empezar una partida o encontrar la tuya.",
  unreadable: "No pude leer lo que me envió Discord. Vuelve a intentarlo.",
  restarting: "Parlour se está reiniciando, y tu partida está guardada. Vuelve a intentarlo en un momento.",
});
