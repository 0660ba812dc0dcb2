title: The operator's page
pages: Pages
token: The operator's token
token_help: It is WAYWORD_TOKEN, or else in the file “token” in WAYWORD_HOME.
wrong_token: That is not this server's token.
sign_in: Sign in
sign_out: Sign out
