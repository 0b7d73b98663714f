import { readStored, writeStored } from '../../ui/browser-storage.ts'

/** Whether this browser's next managed session starts with right answers shown. */
export const showsCorrect = (): boolean => readStored('show-correctness') !== false

export const rememberShowsCorrect = (shown: boolean): void => writeStored('show-correctness', shown)
