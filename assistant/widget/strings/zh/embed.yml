open: 规划路线
title: 路线助手
close: 关闭
