# ../en/sentiment.yml explains this file.
negative: |
  qué vergüenza de servicio, y encima suben el abono
  cuarenta minutos en el andén y nadie dice nada
  otra vez parados en el túnel, voy a llegar tarde al trabajo
  el chofer me vio correr y arrancó igual
  vamos como sardinas y sin aire acondicionado
  muchas gracias por dejarme tirada otra vez, eh
  todos los días la misma historia con esta línea
  el camión se pasó de largo y ni frenó
  hace una hora que espero el bondi, un desastre
  me cobraron dos veces y nadie me devuelve la plata
  el vagón huele fatal
  de noche me da miedo tomar este tren
  la aplicación dice que llega ya y aquí no aparece nada
  ya estoy harto, no vuelvo a viajar con ustedes
neutral: |
  ¿a qué hora sale el primer tren el domingo?
  ¿se puede subir con la bici?
  dónde recargo la tarjeta
  la línea 5 circula desviada por obras hasta el viernes
  servicio interrumpido entre las dos estaciones por una avería
  anuncian paro de transporte para el jueves
  ya me subí, llego en veinte minutos
  alguien sabe si abre el metro mañana
  les mandé un mensaje privado
  la parada se traslada a la esquina siguiente
  suelo hacer transbordo en la plaza
  publicaron los horarios de verano
positive: |
  mil gracias por la ayuda
  el conductor me esperó, qué amable
  los trenes nuevos son una maravilla
  llegué antes de tiempo y encima sentada
  todo limpio y puntual, así da gusto
  encontraron mi mochila y me avisaron enseguida
  me ayudaron a subir la carriola, se agradece
  en diez minutos estaba en el centro, buenísimo
  por fin arrancamos, bien resuelto
  qué buena noticia lo de la nueva línea
  la verdad que anda bárbaro
  hoy estoy feliz

labels: {negative: negativo negativa, neutral: neutro neutra, positive: positivo positiva}
