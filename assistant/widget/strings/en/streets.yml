score: '{score} out of 100'
