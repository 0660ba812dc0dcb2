score: 100点中{score}点
