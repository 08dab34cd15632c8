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
  lastFollowUp:
    "O Discord não me deixa enviar mais mensagens novas aqui, então vou manter esta atualizada. Depois da sua próxima jogada, ou quando você mostrar o tabuleiro de novo, você receberá mensagens novas.",
  onlyPrivateReplies:
    "Neste canal, o Discord só mostra minhas respostas para você, então ninguém mais poderia entrar nessa partida. Comece em outro canal, ou peça à moderação para adicionar o Parlour ao servidor.",
  restarting: "O Parlour está reiniciando, e sua partida está salva. Tente de novo em instantes.",
});
