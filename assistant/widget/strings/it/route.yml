options: Percorsi
number: Percorso {number}
poor_fit: Poco adatto
good_fit: Adatto
quickest: Più rapido
against_quickest: Rispetto al percorso più rapido
steps: Indicazioni ({count})
gpx: Scarica GPX
share: Condividi
