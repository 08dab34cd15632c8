import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Entrar",
  leaveButton: "Sair",
  startButton: "Começar",
  callOffButton: "Cancelar",
  removeMenu: "Remover alguém",
  confirmLeave: "Sim, sair",
  confirmRemove: "Remover e sair",
  confirmCallOff: "Sim, cancelar",
  carryOn: "Continuar",
  entrants:
    "{count, plural, =0 {# participantes} one {# participante} other {# participantes}} (máx. {most}): {players}",
  noEntrants: "Ninguém entrou ainda.",
  andMore: "mais {count}",
  waiting: "Toque em Entrar para jogar. Quem dá a largada é {organiser} ou a moderação.",
  closesAt: "Se ninguém entrar nem sair, a disputa expira {time}.",
  idle: "A disputa expirou sem começar, após uma hora parada.",
  calledOff: "A disputa foi cancelada.",
  removed: "Removi {player} da disputa.",
  removedAfterGame: "Removi {player}, que não terá novas partidas.",
  withdrew: "Para isso, {player} abriu mão do próprio lugar.",
  askToLeave: "Sair agora? Você desiste da partida que estiver jogando e não pode voltar.",
  askToRemove:
    "Se remover {player} agora, você também sai: não terá novas partidas e não poderá vencer. As partidas em andamento vão até o fim. Para manter seu lugar, peça a alguém da moderação que não esteja jogando.",
  askToCallOff:
    "Cancelar a disputa para todo mundo? Nenhuma partida nova começa. As que estão em andamento vão até o fim e contam.",
  needsChannel: "Isso precisa de várias pessoas, então comece em um canal de servidor.",
  cannotPost:
    "Para isso, o Parlour precisa postar neste canal por conta própria, e não consegue. Adicione-o ao servidor, com as permissões Ver canal e Enviar mensagens aqui. Em um tópico privado, mencione o Parlour em uma mensagem para adicioná-lo ao tópico.",
  alreadyIn: "Você já entrou.",
  notIn: "Você não está participando.",
  otherNotIn: "{player} não está participando.",
  barred: "Removeram você, ou você removeu alguém depois do início, então não pode entrar nesta disputa.",
  full: "Já lotou, com {most} participantes.",
  tooLate: "A disputa já começou, então não dá mais para entrar.",
  alreadyStarted: "A disputa já começou.",
  runsToItsEnd:
    "Todas as partidas restantes já estão em andamento, então a disputa vai até o fim. A moderação pode encerrar antes com <code>/parlour stop</code>.",
  tooFew: "São necessárias pelo menos {fewest} pessoas. Peça a alguém para tocar em Entrar.",
  notOrganiser:
    "Só {organiser} ou a moderação pode {action, select, start {dar a largada} remove {remover alguém} other {cancelar a disputa}}.",
  anotherContest: "Essa pergunta era sobre uma disputa anterior, então nada foi cancelado.",
});
