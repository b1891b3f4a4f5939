import type { BankEntry } from './bank.js';

/** Short, familiar words of the bank, model-labelled. A seed picks among them, so they never change. */
export const YOUNG_WORDS =
  `crown dream giant hero king magic queen wand wish witch alien earth moon robot star world bell book chalk desk page paper read ruler
apple bean bread cake corn honey jelly juice lemon lunch melon milk pasta peach pear pizza plum rice salt soup toast
acorn beak cave hill lake leaf nest pond river rock tail tree twig wing blue brown brush clay draw green paint pink white
chair clock comb door floor house lamp lock roof shelf soap sofa table towel wall beach sail sand seal shark shell wave whale
cloud cold melt muddy rain snow storm warm wind band clap dance drum flute loud piano song belt boot cape coat dress glove hood mask scarf shirt shoe skirt sock wool
brick glue rope tape farm park shop town card doll game gift hide joke kite party slide swing night today week year
drink drop jump kneel pull push skip spin wash count five four nine seven three zero
bear camel crow deer duck frog goat horse lamb lion mouse panda pony puppy sheep slug snail snake swan tiger toad wasp wolf worm zebra
bake bowl fork oven plate sink spoon funny glad happy love silly barn bench bush daisy gate grass path plant rose seed
bone face foot hair hand head knee mouth neck nose sleep smile tooth boat camp road ship taxi tent train truck wheel
catch goal kick race swim team throw gold baker clown nurse pilot`.split(/\s/);

export const youngIn = (bank: readonly BankEntry[]): BankEntry[] =>
  bank.filter(({ word }) => YOUNG_WORDS.includes(word));
