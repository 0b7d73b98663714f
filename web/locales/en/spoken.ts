/** What only a screen reader says. */
export const spoken = {
  spoken: {
    start: 'Top of the slide',
    slide: 'Slide {{number}} of {{total}}',
    question: 'Question, slide {{number}} of {{total}}',
    timeLeft: 'Time left: {{time}}',
    timeAdded: 'Time added',
    resumed: 'The clock is running again',
    timeUp: 'Time is up',
    total: 'Total: {{points}}',
    revealed: 'The results are on the screen',
    pickOne: 'Pick one answer. It is sent at once',
    picture: 'Picture',
    unpaired: 'no match yet',
    unpair: 'Press to undo the match',
    paired: 'All are matched',
    arrows: 'The up and down arrow keys move it too',
    placed: '{{text}}: place {{number}} of {{total}}',
    chart: 'Chart',
    qr: 'QR code',
  },
} as const
