import { once } from 'node:events'
import { type ParsedMail, simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server on loopback, which keeps what it is sent. */
export async function startSmtp() {
  const letters: ParsedMail[] = []
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      letters.push(await simpleParser(stream))
      done()
    },
  })
  const listener = server.listen(0, '127.0.0.1')
  await once(listener, 'listening')
  return {
    letters,
    /** The letters to one address, and the first link in the latest of them. */
    to(address: string) {
      const own = letters.filter(({ to }) => to.text === address)
      return { letters: own, link: /https?:\S+/.exec(own.at(-1)?.text ?? '')?.[0] }
    },
    url: `smtp://127.0.0.1:${listener.address().port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  }
}
