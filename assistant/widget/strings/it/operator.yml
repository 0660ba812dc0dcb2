title: Pagina dell'operatore
pages: Pagine
token: Token dell'operatore
token_help: È WAYWORD_TOKEN, oppure si trova nel file “token” in WAYWORD_HOME.
wrong_token: Non è il token di questo server.
sign_in: Accedi
sign_out: Esci
