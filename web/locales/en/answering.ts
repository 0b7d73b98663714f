import { spoken } from './spoken.ts'

export const answering = {
  ...spoken,
  numeric: {
    placeholder: 'Type a number',
    prompt: 'Type a number on your phone',
    promptIn: 'Type a number on your phone. Unit:',
    wrong: 'That is not a number. Try one like 3.14, −5 or 1/2',
    readAs: 'Read as {{number}}',
    noThousands: 'Read as {{number}}. Type thousands without a comma',
    sign: 'Change the sign',
    point: 'Decimal point',
    fraction: 'Fraction bar',
    power: 'Times ten to the power',
  },
  rating: {
    rated: 'Rated {{rated}} of {{total}}',
    mean: 'average',
    point: 'Rating {{point}}: {{total}}',
  },
  pinning: {
    hint: 'Tap the picture to place your pin',
    prompt: 'Place a pin on your phone',
    board: 'Picture for your pin',
    keys: 'The arrow keys move the pin, further with Shift. Enter sends it. The two sliders below move it too.',
    across: 'Across',
    down: 'Down',
    place: '{{zone}}: {{x}}% from the left, {{y}}% from the top',
    area: 'Right area. {{zone}}: {{left}} to {{right}}% from the left, {{top}} to {{bottom}}% from the top',
    inZone: '{{zone}}: {{total}}',
    hit: 'In the right area: {{hit}} of {{total}}',
    heat: 'The redder, the more pins',
    zones: 'Top left|Top|Top right|Left|Centre|Right|Bottom left|Bottom|Bottom right',
  },
} as const
