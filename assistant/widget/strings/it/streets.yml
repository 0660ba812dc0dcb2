score: '{score} su 100'
