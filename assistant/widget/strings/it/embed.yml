open: Trova un percorso
title: Assistente per i percorsi
close: Chiudi
