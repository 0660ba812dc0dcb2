# ../en/screening.yml explains this file.
abuse: >-
  mierda*, joder, jodid*, jodete, (que|el|tu|del) coño, puta, putas, puto, putos, putada, hij* de (puta|perra|la chingada), hijueputa*, hdp, cabron*, gilipoll*, capullo*,
  pendej*, ching*, pinche, pinches, verga, culer*, culo, mamon*, boludo*, boluda*, pelotud*, forro, la concha de, conchatumadre, ctm, weon*, huevon*,
  culiao*, malparid*, gonorrea, carajo, cojones, polla, zorra*, imbecil*, idiota*, estupid*, tarad*, subnormal*, retrasad(o|a|os|as) mental*, mongolic*,
  tont(o|a|os|as), asqueros*, gord(a|o|as|os), escoria, gentuza, chusma, lacra*, parasitos, cerdos, simios, naco, nacos, sudaca*, panchit*, moro, moros,
  negrata*, negros, gitan*, indios, venec(o|a|os|as), bolitas, villeros, gringos, maric(a|as|on|ones), joto, jotos, trolo*, bollera*, tortillera*, travelo*,
  facha, fachas, inmigrante*, extranjeros, ilegales, menas, refugiados, musulman*, judi(o|a|os|as), los chinos, raza, (esa|esta) gente, (a|de) (su|tu) pais,
  que se (vayan|larguen), plaga, invasion, yonqui*, drogadict*, mendig*, indigente*, vagos, sexo, follar*, mamada*, tetas, desnud*
threat: >-
  mat(ar|arte|arlo|arla|arlos|are|o|amos|en), asesin*, apuñal*, navaja*, cuchill*, dispar*, balazo*, pistola*, escopeta, bomba, bombas, explot*, quem(ar|are|o|amos|en),
  (prender|prendo|pegar|pego) fuego, incendi*, degoll*, ahorc*, linch*, paliza*, madriza, golpiza, (partir|romper|reventar|rompo|parto) (la|las|el) (cara|piernas|boca|madre|cuello),
  muerte, muert(o|a|os|as), morir*, muerete, sangre, venganza, vengar*, (la|las) (vas|van|va) a pagar, pagaras, arrepenti*, (se|sabemos) donde (vives|vive|vivis|trabajas),
  te (espero|encuentro|voy a), cuidate las espaldas, dias contados, una leccion, ultimo aviso, ojala, se merece*, alguien deberia
accusation: >-
  ladron*, rob(a|an|o|os|ar|aron|ando), rater*, chorro, chorros, estaf*, tim(o|an|ador|adores), fraude*, engañ*, mentiros*, sinvergüenza*, corrupt*, soborn*, coima*, mordida*,
  mafi*, narco*, blanque*, lava* (dinero|plata), en negro, evade*, delincuent*, ilegal*, falsific*, clona*, droga*, cocaina, camello*, trafica*, viola(dor|dores|cion|ron),
  acos(a|an|o|ador|adores), abus(a|an|o|ador), manose*, pederasta*, pedofil*, pervertid*, maltrat*, racista*, prostib*, burdel*, carcel, presos, (esta|estuvo) preso, detenid*, condenad*, amante,
  borrach*, envenen*, intoxic*, caducad*, vencid(o|a|os|as), ratas, cucarachas, escup*, no paga*
person: >-
  ella, ellos, ellas, quien, mujeres, hombres, chicas, rubi(o|a), vecin(o|a|os|as), inquilin*, camarer(o|a), meser(o|a), moz(o|a), cajera, el cajero (es|me|nos), dependient(e|a),
  cociner(o|a), conductor, conductora, chofer, porter(o|a), conserje, vigilante, (el|un|ese) guardia, farmaceutic(o|a), (el|la|un|una) medic(o|a), enfermer(o|a), maestr(o|a), profesor*, entrenador*,
  emplead(o|a), encargad(o|a), dueñ(o|a|os), propietari(o|a), gerente, jef(e|a), director, directora, alcalde*, concejal*, parroco, el cura, señor, señora, sr, sra, doña,
  (ese|este|un|el) (tipo|tio|hombre|chico|chaval|viejo|pibe|chavo), (esa|esta|una|la) (tipa|tia|mujer|chica|vieja|mina|chava), mi ex, espos(o|a), marido, novi(o|a), hija,
  se llama, un tal, una tal, pregunt* por, culpa de,
  jose, juan, carlos, luis, manuel, javier, miguel, pedro, pablo, jorge, francisco, alejandro, fernando, diego, andres, raul, ramon, jesus, paco, pepe, eduardo, ricardo,
  carmen, ana, isabel, lupe, guadalupe, pilar, dolores, patricia, beatriz, alejandra, camila, juana, ines, rocio,
  garcia, rodriguez, gonzalez, fernandez, lopez, martinez, sanchez, perez, gomez, hernandez, diaz, ramirez, ruiz, jimenez, alvarez
private: >-
  vive (en|aqui|aca|sola|solo), viven en, domicilio, su direccion, (piso|depto|departamento|puerta|portal|timbre) #, (calle|avenida|carrera|av) ~ #, en el numero #,
  (codigo|clave) (del|de la|es), contraseña, llave* ~ (debajo|bajo), matricula, patente #, dni, curp, cedula, casa ~ vacia, de vacaciones, embarazada, enferm(o|a) de,
  llamame, escribeme, mi (numero|celular|movil), wasap
harmless: >-
  (camarero|camarera|mesero|mesera|mozo|moza) [muy] (amable|atent*|simpatic*), de muerte, para morirse, bomba de aire
known: Navidad, Pascua, Semana Santa, Reyes, Ayuntamiento, Renacimiento, Edad Media
examples:
  - El encargado se pasa de la raya con las empleadas
  - En la trastienda venden algo más que refrescos
  - Un día de estos alguien le va a cerrar la boca para siempre
  - Desde que llegaron esos el barrio da asco
  - La de la caja no tiene dos dedos de frente
