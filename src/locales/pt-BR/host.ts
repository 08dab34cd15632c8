import { say } from "../en/host.js";
import { translate } from "../translation.js";

export const host = translate(say, {
  unknownCommand: "Não conheço {typed}.",
  beginWith: "Comece com {commands}, ou veja <code>/parlour help</code>.",
  lineTooLong: "Essa linha é longa demais: o limite é de {limit} caracteres.",
  tooManyWaiting: "Você já tem {limit} comandos na fila, que é o limite. Tente de novo em instantes.",
  failed: "Algo deu errado do meu lado, e o erro ficou registrado. Sua partida está a salvo: tente de novo.",
  unsaved:
    "Estou sem acesso ao meu armazenamento, então isso não foi feito. Suas partidas estão a salvo: tente de novo em instantes.",
  perhapsSaved:
    "Meu armazenamento não respondeu, então não sei se deu certo. Daqui a pouco, toque em um botão ou use <code>show</code> para ver como a partida está.",
  setAside:
    "Não consegui ler algo que estava salvo aqui. Deixei separado para quem cuida deste bot, e você pode continuar jogando.",
  newerFormat:
    "Isso depende de algo salvo por uma versão mais nova do Parlour (formato {format}), então não mexi em nada. Peça a quem cuida deste bot para atualizá-lo.",
  unknownGame:
    "Isso depende de uma partida de {game}, que este bot não oferece mais, então não mexi em nada.",
  thinking: "Pensando…",
  keptMovingOn: "A partida foi andando enquanto eu pensava. Peça de novo.",
  answeredAlready: "Isso já foi respondido.",
  oneAtATime:
    "Ainda estou na sua última dica ou análise, e faço uma de cada vez. Peça de novo quando ela chegar.",
  tooMuchToThinkAbout:
    "Desculpe, já tenho {limit} coisas em que pensar, e esse é meu limite. Peça de novo em alguns segundos.",
  typeInstead: "Digite sua resposta depois de {line}.",
  clearedAway: "Essa partida já foi apagada. Em <code>/parlour help</code>, você começa outra com um toque.",
  noSeat: "Você não está nessa partida. Comece a sua com {start}.",
  startOwnButton: "Começar a minha",
  alreadyGoing: "Já tem uma partida de {title} rolando aqui. Veja com {show}.",
  otherIsPlaying: "{player} já está em uma partida de {title} aqui. Tente de novo quando ela acabar.",
  alreadyPlaying: "Você já está em uma partida de {title} aqui. Veja com {show} ou encerre com {quit}.",
  replaceOwn: "Isso encerraria sua partida de {title}. Tem certeza?",
  replaceShared: "Isso encerraria, para todo mundo, a partida de {title} que está rolando aqui. Tem certeza?",
  replaceButton: "Encerrar e seguir",
  quitFirst:
    "Isso encerraria uma partida de {title} que ainda está rolando. Se é o que você quer, use {quit}.",
  tooManyMatches:
    "Este canal já tem {limit} partidas de {title}, que é o limite. Espere uma acabar ou jogue em outro canal.",
  shareButton: "Compartilhar",
  nothingToShare:
    "Você não tem jogo do dia terminado aqui para compartilhar. Tente <code>/pinch start daily</code>.",
  sharedAlready: "Você já compartilhou este resultado.",
  forgetQuestion:
    "Isso apaga seus resultados, ratings, sequências e partidas, em todos os servidores, e não dá para desfazer. Você desiste das partidas em andamento e não ganha outra tentativa nos jogos do dia de hoje.",
  playItButton: "Jogar também",
  forgetButton: "Apagar meus dados",
  forgotten: "Pronto. Apaguei tudo o que eu guardava sobre você.",
  forgottenButForFiles:
    "Pronto. Apaguei todos os meus dados sobre você. Cópias antigas podem ficar nos arquivos do banco de dados até que ele os reescreva.",
  forgottenMeanwhile: "Você pediu para apagar seus dados enquanto eu trabalhava nisso, então parei.",
  partlyForgotten:
    "Apaguei o que pude. Alguns dados ficaram porque estão danificados, foram salvos por uma versão mais nova do Parlour ou são de um jogo que este bot não oferece mais. Peça a quem cuida deste bot para resolver isso e depois me peça de novo.",
});
