# ../en/language.yml explains this file.
name: Español
called: [spanish, castellano, spagnolo, espagnol, spanisch, espanja, スペイン語, 西班牙]
rank: 8
script: Latin
noun_first: true
time_zones: [Europe/Madrid, Atlantic/Canary, Africa/Ceuta, America/Mexico_City, America/Monterrey, America/Merida, America/Cancun,
  America/Tijuana, America/Chihuahua, America/Hermosillo, America/Mazatlan, America/Guatemala, America/El_Salvador, America/Tegucigalpa,
  America/Managua, America/Costa_Rica, America/Panama, America/Havana, America/Santo_Domingo, America/Puerto_Rico, America/Bogota,
  America/Caracas, America/Guayaquil, America/Lima, America/La_Paz, America/Santiago, America/Asuncion, America/Montevideo,
  America/Argentina/Buenos_Aires, America/Argentina/Cordoba, America/Argentina/Mendoza, America/Argentina/Salta, America/Argentina/Tucuman]
schema_locales: [es]
speech: es-ES
phone: {recogniser: es-ES, language: es-ES, voice: Polly.Lucia}
spoken_amounts: {1 hora: una hora, 1 minuto: un minuto, 1 kilómetro: un kilómetro}
joints: [["las ", "1:", "la "]]
