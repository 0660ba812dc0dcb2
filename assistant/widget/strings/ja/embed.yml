open: ルートを探す
title: ルート案内アシスタント
close: 閉じる
