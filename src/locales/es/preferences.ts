import { say } from "../en/preferences.js";
import { translate } from "../translation.js";

export const preferences = translate(say, {
  title: "Tus preferencias, en todos los servidores",
  ownZone: "Zona horaria: {zone}. Tus retos diarios cambian a la medianoche de esa zona.",
  noZone:
    "Zona horaria: no tienes una propia, así que aquí tus retos diarios siguen la hora de {zone}. Para elegir una: {me}.",
  ownLanguage: "Idioma: {language}. Lo que solo ves tú aparece en ese idioma.",
  noLanguage:
    "Idioma: <code>auto</code>. Lo que solo ves tú aparece en el idioma de tu dispositivo. Para elegir uno: {me}.",
  boardsInEmoji: "Tableros: <code>emojis</code>. Se muestran como dibujos.",
  boardsInWords:
    "Tableros: <code>palabras</code>. Se describen en frases cortas, para un lector de pantalla. Si el tablero es compartido, su descripción te llega en privado. Si ya tienes una partida en curso, usa su <code>show</code> una vez.",
});
