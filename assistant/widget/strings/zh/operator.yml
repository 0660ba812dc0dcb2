title: 管理页面
pages: 页面
token: 管理令牌
token_help: 即 WAYWORD_TOKEN，或 WAYWORD_HOME 中“token”文件的内容。
wrong_token: 这不是本服务器的令牌。
sign_in: 登录
sign_out: 退出
