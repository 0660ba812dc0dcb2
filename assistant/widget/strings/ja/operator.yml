title: 管理ページ
pages: ページ
token: 管理用トークン
token_help: WAYWORD_TOKEN の値、または WAYWORD_HOME のファイル「token」の内容です。
wrong_token: このサーバーのトークンではありません。
sign_in: ログイン
sign_out: ログアウト
