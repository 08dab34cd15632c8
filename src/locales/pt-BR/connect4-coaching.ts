import { say } from "../en/connect4-coaching.js";
import { translate } from "../translation.js";

export const connect4Coaching = translate(say, {
  hintComing: "Calculando sua dica…",
  hintColumn: "Dê uma olhada na coluna {column}. Ela dá vitória em {discs}.",
  hintHeading: "Cada coluna, com as melhores jogadas a partir dela",
  verdict: "{verdict, select, win {vitória} draw {empate} loss {derrota} full {cheia} other {não provado}}",
  winIn: "vitória em {most}",
  winBetween: "vitória em {fewest} a {most} peças",
  whatIsCounted: "A conta é só das suas peças, incluindo esta.",
  block:
    "{count, plural, one {Bloqueie a coluna {columns}: o computador ameaça ligar quatro ali.} other {O computador ameaça ligar quatro nas colunas {columns}, e você só pode bloquear uma.}}",
  getThereFirst:
    "O computador ameaça ligar quatro {count, plural, one {na coluna} other {nas colunas}} {columns}, mas você pode chegar antes.",
  solutionComing: "Calculando a solução…",
  solutionHeading: "Solução do Lig 4",
  step: "Passo {step} de {steps}",
  youAre: "Seu lado: {side}.",
  play: "Jogue na coluna {column}.",
  playAfterDefence: "A melhor defesa é a coluna {defence}. Depois, jogue na coluna {column}.",
  threatens:
    "{count, plural, one {Isso ameaça ligar quatro na coluna {columns}.} other {Isso ameaça ligar quatro nas colunas {columns}, e só dá para bloquear uma.}}",
  noSafeReply: "Agora qualquer resposta deixa você ligar quatro.",
  makesFour: "Assim você liga quatro.",
  solutionButton: "Ver solução",
  noHintsInMatch: "As dicas são para partidas contra o computador. Esta você pode analisar quando acabar.",
  noHintWhileThinking: "O computador está pensando. Peça de novo na sua vez.",
  nearLiveGame:
    "Isso é parecido demais com uma partida que você ainda está jogando. Termine-a e peça de novo.",
  nearLiveMatch:
    "O computador não vai responder a essa jogada, porque a posição é parecida demais com uma partida que você está jogando contra uma pessoa. Sua jogada não foi feita. Você poderá continuar aqui quando aquela partida acabar.",
  nearDaily:
    "Isso é parecido demais com um enigma do dia que você ainda não jogou. Peça de novo depois de jogar.",
  solutionLater: "A solução só aparece quando o enigma acaba. Até lá, você tem {hint}.",
  notAPuzzle: "Só enigmas têm solução. Uma partida terminada pode ser analisada com {review}.",
  notASolution: "Essas jogadas não são a solução de um enigma.",
});
