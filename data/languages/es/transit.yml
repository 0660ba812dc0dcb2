# ../en/transit.yml explains the lists.
happenings:
  effect:
    NO_SERVICE: >-
      suspendid*, suspensión, suspende*, interrumpid*, interrupción, interrumpe*, sin (servicio|circulación|metro|subte|trenes|tranvías|autobuses|buses),
      no hay (servicio|metro|subte|tren|trenes|tranvía|tranvías|autobuses|buses|colectivos|camiones), (línea|servicio|circulación) [está] (cortad*|paralizad*)
    DETOUR: >-
      desvío, desvíos, desviad*, desvía, desvían, desviará*, desviando, (cambio|cambios|modificación) de (recorrido|ruta|itinerario),
      (cambia|cambian|modifica|modifican) [su|el|de] (recorrido|ruta|itinerario), (recorrido|itinerario) (alternativo|modificado), ruta alternativa,
      (va|van|yendo|fue) por otr* (calle|lado|camino|ruta), dando un rodeo
    REDUCED_SERVICE: >-
      servicio (reducido|limitado|parcial|provisional), servicios mínimos, frecuencia reducida, menor frecuencia, menos (trenes|tranvías|autobuses|buses|frecuencia),
      solo (llega|llegan|va|van|circula|circulan|funciona|opera) (hasta|entre|cada), (llega|llegan|circula|circulan) solo (hasta|entre|cada), vía única,
      (termina|terminan|finaliza|finalizan) [su recorrido] en, recorrido (acortado|limitado)
    STOP_MOVED: parada ~ (traslad*|reubic*), (traslad*|reubic*|movieron|cambiaron) ~ parada, parada (provisional|provisoria|temporal)
    SIGNIFICANT_DELAYS: >-
      retraso, retrasos, retrasad*, demora, demoras, demorad*, atraso, atrasos, atrasad*, marcha lenta, circulación lenta, servicio lento, # (min|minutos) tarde,
      (mayor|mayores) (tiempo|tiempos) de (espera|viaje), largas esperas, frecuencia irregular
    MODIFIED_SERVICE: (cambio|cambios|modificación) de (horario|horarios|andén|vía), (horario|servicio) (especial|modificado)
    ACCESSIBILITY_ISSUE: no [es] accesible, sin (ascensor|elevador), no hay (ascensor|elevador)
  weak:
    SIGNIFICANT_DELAYS: >-
      parado, parados, (está|sigue|lleva|quedó) parada, detenid*, varad*, atascad*, atorad*, atrapad*, bloquead*, colapsad*, (va|viene|llega|llegó) tarde,
      (llevo|llevamos) ~ esperando, esperando (hace|desde|más de), hace ~ que espero, (minutos|hora) (esperando|de espera), lentísim*, (va|van) [muy] (lento|lentos),
      a paso de (tortuga|hombre), ni rastro, ni señales, tenía que (pasar|llegar)
    NO_SERVICE: desaloj*, evacu*, (hicieron|hacen|han hecho) bajar, nos bajaron, cortad*, paralizad*
    STOP_MOVED: trasladad*, reubicad*
  cancelled: cancelad*, cancela, cancelan, cancelaron, cancelación, suprimid*, anulad*
  closed: cerrad*, cierre, cierra, cierran, cerraron, cerrará*, clausurad*
  replaced: >-
    (autobús|autobuses|bus|buses|servicio) (sustitutiv*|sustitut*|alternativo*|de reemplazo|de apoyo), servicio especial de autobuses, lanzadera*, (sustituid*|reemplazad*) por
  broken: averi*, roto, rota, rotos, rotas, se rompió, descompuest*, se descompuso, estropead*, dañad*, malograd*, fuera de servicio
  negated:
    NO_SERVICE: funciona*, circula*, opera, operan, operando, anda, andan, sirve, sirven, presta* servicio, en servicio, se detiene*, efectúa* parada, para en, paran
    SIGNIFICANT_DELAYS: pasa, pasan, pasó, ha pasado, viene, vienen, llega, llegan, aparece, avanza*, se mueve*, nos movemos, arranca*, sale, salen
  recovery: >-
    restablec*, reanud*, normaliz*, reabr*, reabiert*, (vuelve|vuelven|volvió|volvieron) a (funcionar|circular|andar|operar|pasar|la normalidad),
    (funciona|funcionando|circula|anda|abierta|abierto) (de nuevo|otra vez), ya (funciona|circula|anda|sirve|avanza|arrancó|nos movemos), (recupera|retoma) su recorrido
  normal: >-
    con normalidad, normalmente, (servicio|circulación|todo) normal, (funciona|funcionando|anda|va|opera|operando) (bien|normal|perfecto), en hora, a tiempo, en horario,
    sin (problemas|incidencias|novedad), todo bien
  resolved: resuelt*, solucionad*, subsanad*, reparad*, arreglad*, arreglaron, finalizad*, terminad*, terminó, desconvocad*, levantad*, levantaron
  cause:
    TECHNICAL_PROBLEM: >-
      (problema|problemas|falla|fallas|fallo|incidencia|causas|motivos|desperfecto|desperfectos) (técnic*|mecánic*|eléctric*), (corte|falta) de (luz|energía|tensión|suministro),
      apagón, catenaria, (falla|fallo|problema|problemas) (de|en la|en las) (señalización|señales|puertas|vías)
    STRIKE: huelga*, paro, paros, medida de fuerza, conflicto gremial
    DEMONSTRATION: manifestación, manifestaciones, manifestantes, protesta*, (una|la|por) marcha, piquete*, plantón
    ACCIDENT: accidente*, choque, chocó, chocaron, colisión, atropell*, arroll*, descarril*, siniestro
    WEATHER: mal tiempo, nieve, nevada*, hielo, inundad*, inundación, inundaciones, tormenta*, lluvia*, granizo, niebla, (fuerte|fuertes) viento*, árbol caído
    MAINTENANCE: mantenimiento, renovación de [las] vías, trabajos en (la vía|las vías)
    CONSTRUCTION: obras
    POLICE_ACTIVITY: policía, policial, (paquete|objeto|bulto|mochila) sospechos*, amenaza de bomba
    MEDICAL_EMERGENCY: (emergencia|asistencia|atención) (médica|sanitaria), ambulancia, desmay*, (pasajero|pasajera|viajero|persona) (indispuest*|descompensad*), infarto
    SPECIAL_EVENT: maratón, desfile, concierto, procesión, cabalgata, carrera popular, evento
    HOLIDAY: festivo, feriado
    OTHER_CAUSE: tráfico, atasco, embotellamiento, trancón, congestión, incendio, humo, en las vías, mal (aparcado|estacionado), (calle|avenida) cortada, sismo, terremoto
  lift:
    lift: ascensor, ascensores, elevador, elevadores, rampa
    escalator: escalera* (mecánica*|eléctrica*)
  amenity: >-
    aire acondicionado, calefacción, taquilla*, boletería*, máquina* de (billetes|boletos|recarga), torniquete*, molinete*, validadora*, aplicación, pantalla*, baño, baños,
    asiento*, ventana*, salida, entrada, acceso, estacionamiento
  unrelated: >-
    mi, mis, reunión, junta, cita, vuelo, clase, clases, colegio, escuela, cena, almuerzo, fiesta, pedido, paquete, suscripción, oficina, museo, tienda, restaurante,
    gimnasio, jefe, jefa, amig*, sueldo
  own_fault: me (quedé dormid*|he dormido|dormí), culpa mía, mi culpa, despertador, (voy|llego|llegaré|voy a llegar) tarde
  not: ni
  untrue: rumor, rumores, bulo, falsa alarma, es (falso|mentira), no es (cierto|verdad), desmient*
  but: pero, aunque, sin embargo, mientras
  because: debido (a|al), a causa (de|del), por (culpa|motivo|causa) (de|del)
  earlier: tras, después (de|del), anterior, previa, previo
  was: estaba, estaban, estuvo, estuvieron, estuve, estuvimos, había, hubo, iba
  past: >-
    ayer, anoche, anteayer, antier, (semana|mes|año|invierno|verano|lunes|martes|miércoles|jueves|viernes|sábado|domingo) pasad*, hace ~ (días|semanas|meses|años),
    el otro día, aquella vez, me acuerdo, recuerdo (cuando|que), en (19#|20#)
  future: >-
    mañana, pasado mañana, próxim* (semana|mes|año|fin de semana|lunes|martes|miércoles|jueves|viernes|sábado|domingo),
    (semana|mes|año|lunes|martes|miércoles|jueves|viernes|sábado|domingo) que viene, este fin de semana, (convocad*|anunciad*|programad*) para
  now: ahora, ahorita, ahora mismo, en este momento, en estos momentos, todavía, aún, sigue, siguen, otra vez, de nuevo
  today: hoy, esta mañana, esta tarde, (por|de|en) la mañana
  later: esta noche, más tarde
  since:
    ahead: a partir de [las], entre las
    behind: desde [las|el]
  until: hasta (las|la|el)
  indefinitely: hasta nuevo aviso, por tiempo indefinido, indefinidamente
  will: se (prevé|espera|estima), previst*, debería, en breve, pronto, cuando, antes de
  maybe: posible, posibles, podría*, puede haber, pueden producirse, quizá*, algunos (trenes|autobuses|buses|servicios)
  slight: leve, leves, ligero*, ligera*, pequeñ*
  habit: siempre, todos los días, todas las mañanas, cada (día|mañana|vez), a diario, a menudo, suele, suelen, constantemente, nunca (llega|pasa) a tiempo
  if: si, en caso de, a menos que, ojalá, espero que, pensaba, pensé, creía, temía
  why: por qué, cómo es que
  question: o no, verdad
  opener: ¿, cuándo (vuelve|pasa|sale|abre), hay (algún|alguna)
  asking: (alguien|quién) sabe, (sabes|sabés|saben|sabéis) si, me (pregunto|confirman|pueden decir), (quería|quisiera) saber, es (cierto|verdad) que
  instead: use, usen, utilice*, utiliza*, tome, tomen, como alternativa, se recomienda
  aside: en (vez|lugar) (de|del)
  lasting: (durante|en) (los|las) próxim*, cada
  ignored: >-
    como siempre, no sé, no solo, por accidente, huelga de hambre, puertas cerradas, (cerró|cierra|cierran|cerraron) (la puerta|las puertas), madre mía, dios mío,
    por ahora, en paro, no pasa nada

things:
  vehicle:
    tram: tranvía, tren ligero, metro ligero
    metro: subte, línea de metro
    train: tren, cercanías, rodalies
    bus: autobús, colectivo, bondi, camión, micro, guagua, ómnibus, buseta, pesero, trolebús, metrobús, combi
    ferry: ferri, barco, transbordador
    cable: teleférico, metrocable, cablebús
  vehicles:
    tram: tranvías
    train: trenes
    bus: autobuses, colectivos, bondis, camiones, micros, guaguas
    ferry: ferris, barcos
  numeral: {1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 12: doce}
  verb: está, están, va, van, viene, sigue, lleva, funciona, anda, parad(o|a|os), desviad*, suspendid*
  line_word: línea, líneas, ruta, rutas, ramal
  number: número, nº, nro
  article: el, la, del, al, mi
  unit: >-
    minuto*, hora, horas, hs, día, días, semana*, mes, meses, año, años, paradas, estaciones, personas, veces, metros, cuadras, grados, pesos,
    de (enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)
  numbered: andén, vía, salida, puerta, vagón, las
  stop: parada, paradero, estación, estaciones, andén
  service: servicio, circulación, pasajer*, viajer*, usuarios, vías, túnel, conductor*, chofer*, transporte, tramo, cabecera
  run: (salida|tren|autobús|bus) de las, (mi|nuestro|este) (tren|tranvía|autobús|bus|colectivo|camión)
  own_way: (mi|nuestro|nuestra) (ruta|camino|trayecto|viaje|recorrido), de camino
  everywhere: toda la red, todas las líneas, todo el (sistema|servicio), toda la ciudad
  at: en, cerca de, a la altura de, antes de
  between: entre, desde
  and: "y, hasta"
  towards: hacia, dirección [a], sentido, rumbo a, con destino [a]
  direction:
    both: ambos sentidos, ambas direcciones, los dos sentidos
  colour: {Red Line: línea roja, Green Line: línea verde, Blue Line: línea azul, Orange Line: línea naranja, Yellow Line: línea amarilla,
    Purple Line: "línea morada, línea lila"}
  ignored: (autobús|autobuses|bus|buses) (sustitutiv*|de reemplazo|de apoyo), hoy, mañana, ayer, en línea

goals:
  to: hacia, para, hasta, rumbo a

feelings:
  positive: >-
    gracias, agradec*, genial, excelente, perfect(o|a), fantástic*, maravill*, estupend*, fenomenal, buenísim*, bueno, buena, buen, muy bien, mejor, encant*, me gusta*,
    feliz, content(o|a), da gusto, felicidades, felicitaciones, enhorabuena, chévere, bacán, chido, guay, bárbaro, de diez, por fin, menos mal,
    amable*, atent(o|a|os), majo, majísim*, simpátic*, limpi(o|a|os|as), cómod*, rápid(o|a|os), puntual, puntuales, eficiente, confiable, fiable, impecable
  negative: >-
    odio, asco, asqueros*, vergüenza, vergonzos*, pésim*, peor, horrible, fatal, malo, mala, malísim*, muy mal, desastre, pesadilla, lamentable, inaceptable, ridícul*,
    indignante, porquería, basura, mierda, joder, carajo, puta, quilombo, desmadre, infierno, hart(o|a|os|as), enfadad*, enojad*, cabread*, rabia, bronca, decepci*,
    hasta la madre, nunca más, tomadura de pelo, es una (broma|burla|joda), no puede ser, groser*, maleducad*, inútil*, incompetente*, ladrones, estafa,
    suci(o|a|os|as), apest*, abarrotad*, llenísim*, repleto, sardinas, como ganado, horno, incómod*, peligros*, insegur*, carísim*, siempre (tarde|llega tarde)
  trouble: retras*, demora*, parado, parados, averi*, roto, esperando, lent(o|a|os), problema*, otra vez, tarde
  but: pero, aunque
  ignored: buen día, buenos días, buenas (tardes|noches), gracias (a|al), a lo mejor, (la|esta) tarde

topics:
  delays: retras*, demora*, atras*, esper*, lent(o|a|os), tarda*, llega tarde, no pasa, parado, impuntual*
  breakdowns: averi*, roto, rota, descompuest*, cancelad*, suspendid*, huelga, paro, falla*
  crowding: llen(o|a|os|as), llenísim*, abarrotad*, repleto, sardinas, apretad*, como ganado, saturad*
  dirt: suci*, mugre, apest*, huele, olor, basura
  staff: conductor*, chofer*, revisor*, personal, groser*, maleducad*
  safety: peligr*, miedo, insegur*, carterista*, rob(o|os|an|aron), asalt*, borrach*, acoso
  price: caro, carísim*, precio*, tarifa*, pasaje, aumento
  comfort: calor, frío, horno, aire acondicionado, ruido*, incómod*
  information: aviso*, avisa*, información, megafonía, pantalla*
  access: ascensor*, elevador*, escalera* (mecánica*|eléctrica*), silla de ruedas, cochecito, carriola
