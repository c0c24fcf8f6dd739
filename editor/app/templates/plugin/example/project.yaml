format: 1
title: Storm
start: storm
