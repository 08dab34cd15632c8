import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "O AutoMod deste servidor bloqueou minha resposta. Se houve jogada, ela está salva. Peça à moderação para liberar este canal.",
  moved: "Este tabuleiro agora está em {link}",
  movedPrivately: "Este tabuleiro agora está em uma mensagem mais nova, que só quem joga vê.",
  toMoveThere: "Vez de {player}. O tabuleiro agora está em {link}",
  playThere: "{player}, seu tabuleiro agora está em {link}",
  unreadableButton:
    "Não consegui ler esse botão. Digite /parlour help para começar uma partida ou achar a sua.",
  unreadable: "Não consegui ler o que o Discord me enviou. Tente de novo.",
  restarting: "O Parlour está reiniciando, e sua partida está salva. Tente de novo em instantes.",
});
