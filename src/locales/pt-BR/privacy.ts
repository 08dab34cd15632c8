import { say } from "../en/privacy.js";
import { translate } from "../translation.js";

export const privacy = translate(say, {
  title: "O que eu guardo sobre você",
  ids: "Guardo seu ID do Discord, e nunca seu nome, seu avatar ou o que você escreve no chat. Só o uso para os jogos funcionarem.",
  games:
    "Guardo cada partida, torneio ou corrida, com participantes e jogadas, por um dia depois do fim, ou por 30 dias se ficar sem atividade.",
  records:
    "Guardo seus resultados, ratings, sequências, preferências e fuso horário, e em quais servidores você jogou, até você pedir para apagar. Quem está em um servidor pode ver suas estatísticas de lá.",
  dailies: "O resultado de um jogo do dia fica nas tabelas dos seus servidores até o fim da semana seguinte.",
  deleting:
    "Para apagar tudo, use <code>/parlour forget</code>. Isso não apaga mensagens já postadas nem backups feitos por quem cuida deste bot.",
});
