import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Entrar",
  leaveButton: "Sair",
  startButton: "Começar",
  callOffButton: "Cancelar",
  removeMenu: "Remover alguém",
  confirmLeave: "Sim, sair",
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
  askToLeave: "Sair agora? Você desiste da partida que estiver jogando e não pode voltar.",
  askToCallOff: "Cancelar a disputa para todo mundo? As partidas em andamento acabam sem resultado.",
  needsChannel: "Isso precisa de várias pessoas, então comece em um canal de servidor.",
  cannotPost:
    "Para isso, o Parlour precisa postar neste canal por conta própria, e não consegue. Adicione-o ao servidor, com as permissões Ver canal e Enviar mensagens aqui.",
  alreadyIn: "Você já entrou.",
  notIn: "Você não está participando.",
  otherNotIn: "{player} não está participando.",
  barred: "Removeram você desta disputa, então não dá para entrar de novo.",
  full: "Já lotou, com {most} participantes.",
  tooLate: "A disputa já começou, então não dá mais para entrar.",
  alreadyStarted: "A disputa já começou.",
  tooFew: "São necessárias pelo menos {fewest} pessoas. Peça a alguém para tocar em Entrar.",
  notOrganiser:
    "Só {organiser} ou a moderação pode {action, select, start {dar a largada} remove {remover alguém} other {cancelar a disputa}}.",
  anotherContest: "Essa pergunta era sobre uma disputa anterior, então nada foi cancelado.",
});
