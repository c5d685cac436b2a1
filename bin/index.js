#!/usr/bin/env node
require('./require-node');
require('./launch');
