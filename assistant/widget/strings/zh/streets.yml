score: '{score}分（满分100）'
