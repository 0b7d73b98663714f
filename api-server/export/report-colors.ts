/** The app's accent, on paper. No meaning rests on colour alone, as reports are printed in black and white. */
export const COLORS = {
  paper: '#ffffff',
  ink: '#1c1c26',
  muted: '#62627a',
  rule: '#dcdce6',
  track: '#ececf3',
  accent: '#5145e0',
  soft: '#aaa3f5',
  wash: '#f1f0fe',
  good: '#13734a',
  goodWash: '#dcf5e8',
  fair: '#7a5600',
  fairWash: '#fff2cc',
  bad: '#b0243f',
  badWash: '#ffe3e8',
  neutral: '#b4b4c6',
} as const
