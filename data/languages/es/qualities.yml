# The Spanish words for each quality of evidence.yml. The first is its label in replies.
quiet: [tranquilo, tranquila, tranquilos, tranquilas, tranqui, tranquilito, tranquilita, tranquilidad, silencioso, silenciosa,
  silenciosos, silenciosas, silencio, calma, calmado, calmada, apacible, sosegado, relajante, relajado, relajada, paz,
  poco tráfico, poco transitado, poco transitada, poco transitadas, calles secundarias]
noisy: [ruidoso, ruidosa, ruidosos, ruidosas, ruido, ruidos, bulla, barullo, escándalo, tráfico, mucho tráfico, tránsito,
  calles principales, avenidas, grandes avenidas, carreteras, coches, autos, carros]
lively: [animado, animada, animados, animadas, animación, con ambiente, mucho ambiente, bullicioso, bulliciosa, bullicio,
  concurrido, concurrida, concurridas, movido, lleno de vida, llena de vida, divertido, divertida]
crowded: [abarrotado, abarrotada, abarrotadas, aglomeraciones, aglomeración, multitudes, multitud, gentío, muchedumbre,
  masificado, masificada, atestado, mucha gente, tanta gente, lleno de gente, llena de gente]
boring: [aburrido, aburrida, aburridos, aburridas, monótono, monótona, soso, desierto, desierta, desiertas, solitario, solitarias]
green: [verde, verdes, zonas verdes, áreas verdes, espacios verdes, arbolado, arbolada, arbolados, arboladas, árboles, parque,
  parques, jardín, jardines, naturaleza, vegetación, bosque, bosques, frondoso, césped, plantas]
waterside: [junto al agua, agua, río, ríos, ribera, orilla, mar, junto al mar, orilla del mar, vistas al mar, paseo marítimo,
  malecón, costanera, costa, costero, costera, playa, playas, lago, lagos, laguna, canales, puerto, muelle, muelles]
fashionable: [de moda, moda, con estilo, a la moda, con onda, modernillo, glamuroso, diseñadores]
historic: [histórico, histórica, históricos, históricas, historia, antiguo, antigua, antiguos, antiguas, casco antiguo,
  casco viejo, casco histórico, patrimonio, monumentos, edificios antiguos, colonial, tradicional]
modern: [moderno, moderna, modernos, modernas, contemporáneo, contemporánea, futurista, rascacielos, edificios modernos]
scenic: [pintoresco, pintoresca, pintorescos, pintorescas, bonito, bonita, bonitos, bonitas, lindo, linda, lindos, lindas,
  hermoso, hermosa, precioso, preciosa, chulo, chula, agradable, agradables, con encanto, fotogénico, vistas, buenas vistas,
  paisaje, paisajes, panorámico, panorámica, miradores]
ugly: [feo, fea, feos, feas, deprimente, desagradable, cutre]
artsy: [artístico, artística, artísticos, artísticas, arte, arte urbano, arte callejero, bohemio, bohemia, creativo, galerías,
  murales, grafitis, esculturas]
cultural: [cultural, culturales, cultura]
safe: [seguro, segura, seguros, seguras, seguridad]
unsafe: [inseguro, insegura, inseguros, inseguras, inseguridad, peligroso, peligrosa, peligrosos, peligrosas, peligro, chungo, chunga, turbio]
lit: [bien iluminado, bien iluminada, bien iluminadas, iluminado, iluminada, iluminados, iluminadas, iluminación, alumbrado,
  alumbrada, alumbradas, con luz, farolas, luminoso, luminosa]
dark: [oscuro, oscura, oscuros, oscuras, oscuridad, mal iluminado, mal iluminada, mal iluminadas, poco iluminado, poco iluminada, callejones oscuros]
shopping: [tiendas, con tiendas, compras, de compras, comercial, comerciales, comercios, escaparates, vidrieras, vitrineo, centros comerciales]
food: [gastronómico, gastronómica, gastronomía, restaurantes, comida, comida callejera, puestos de comida, tapeo]
cafes: [cafeterías, con cafeterías, cafetería, cafecitos]
nightlife: [vida nocturna, con vida nocturna, ambiente nocturno, bares, discotecas, boliches, antros, fiesta, copas, movida, rumba, juerga]
romantic: [romántico, romántica, románticos, románticas, en pareja, para parejas]
upscale: [elegante, elegantes, lujoso, lujosa, lujo, de lujo, exclusivo, exclusiva, señorial, pijo, cheto, adinerado, caro]
cheap: [económico, económica, económicos, económicas, barato, barata, baratos, baratas, asequible, gangas]
jogging: [bueno para correr, correr, corriendo, corro, trotar, trote, trotando, footing, corredores]
shady: [sombra, con sombra, sombras, sombrita, sombreado, sombreada, sombreados, sombreadas, a la sombra, por la sombra]
sunny: [soleado, soleada, soleados, soleadas, sol, solcito, solecito, al sol, con sol]
sheltered: [a cubierto, cubierto, cubierta, techado, techada, bajo techo, soportales, pórticos, recovas, resguardado, resguardada]
cherry_blossoms: [cerezos en flor, con cerezos en flor, cerezos, flor de cerezo]
flowers: [flores, con flores, florido, florida, en flor, floración, rosales, rosaleda, jacarandas]
autumn_leaves: [colores de otoño, con colores de otoño, colores del otoño, hojas de otoño, follaje otoñal, otoñal, arces]
few_lights: [pocos semáforos, con pocos semáforos, menos semáforos, sin interrupciones]
traffic_lights: [semáforos, con semáforos, semáforo]
wide: [aceras anchas, con aceras anchas, veredas anchas, banquetas anchas, ancho, ancha, anchos, anchas, amplio, amplia, amplias,
  espacioso, aceras, veredas, banquetas, bulevares]
narrow: [callejuelas, con callejuelas, callejones, callecitas, calles estrechas, estrecho, estrecha, estrechas, angosto, angosta, angostas]
car_free: [peatonal, peatonales, calles peatonales, zona peatonal, peatonalizado, libre de coches]
toilets: [baños, con baños, baño, aseos, baños públicos, sanitarios]
benches: [bancos, con bancos, bancas, asientos, sitios para sentarse, lugares para sentarse, dónde sentarse]
drinking_water: [agua potable, con agua potable, bebederos, fuentes de agua, fuentes para beber]
children: [bueno para niños, niños, niño, niñas, para niños, con niños, chicos, peques, críos, nenes, infantil, familiar, familia, familias, en familia]
dogs: [bueno para perros, perro, perros, perra, perrito, perrita, con perro, mascota, mascotas]
clean: [limpio, limpia, limpios, limpias, limpieza, bien cuidado, impecable]
dirty: [sucio, sucia, sucios, sucias, suciedad, basura, mugre, mugriento, maloliente]
fresh_air: [aire limpio, con aire limpio, aire puro, aire fresco, aire libre, brisa]
polluted: [contaminado, contaminada, contaminadas, contaminación, polución, esmog, humo, humos]
flat: [llano, llana, llanos, llanas, llanito, plano, plana, planos, planas, planito, poca pendiente]
hilly: [cuestas, con cuestas, cuesta arriba, subida, subidas, pendiente, pendientes, empinado, empinada, empinadas, desnivel,
  repechos, lomas, colinas, cerros]
smooth: [suelo liso, con suelo liso, liso, lisa, lisas, asfaltado, asfaltada, asfalto, pavimentado, pavimentada, parejo]
bumpy: [suelo irregular, con suelo irregular, adoquines, adoquinado, adoquinada, adoquinadas, empedrado, empedrada, empedradas,
  baches, grava, gravilla, ripio, terracería, sin asfaltar, lodo]
touristy: [turístico, turística, turísticos, turísticas, turistas, turismo, guiris, atracciones, famoso, famosos, imperdibles]
local: [auténtico, auténtica, auténticos, auténticas, de barrio, castizo, poco turístico, poco turística, rincones escondidos, lugareños]
residential: [residencial, residenciales, vecindario]
industrial: [industrial, industriales, polígonos, fábricas]
spiritual: [espiritual, espirituales, sagrado, religioso, religiosa, religiosos, lugares de culto]
architecture: [arquitectura, con buena arquitectura, arquitectónico, arquitectónica, edificios bonitos, fachadas, palacios]
markets: [mercados, con mercados, mercado, mercadillos, mercadillo, tianguis, ferias]
sporty: [deportivo, deportiva, deporte, deportes, ejercicio, canchas]
student: [estudiantil, universitario, universitaria, estudiantes, juvenil]
cycling: [carril bici, con carril bici, carriles bici, ciclovía, ciclovías, bicisenda, bicisendas, ciclorruta, ciclorrutas, ciclopista]
