import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { text as readText } from 'node:stream/consumers'

export interface Exchange {
  url: URL
  form: Record<string, string>
  text: string
  request: IncomingMessage
  response: ServerResponse
  json(body: unknown, status?: number): void
}

/** An HTTP server of the test's own. */
export async function serve(handle: (exchange: Exchange) => unknown, host = '127.0.0.1') {
  const server = createServer(async (request, response) => {
    const text = await readText(request)
    const form = Object.fromEntries(new URLSearchParams(text))
    const json = (body: unknown, status = 200) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    handle({
      url: new URL(request.url, `http://${request.headers.host}`),
      form,
      text,
      request,
      response,
      json,
    })
  })
  await once(server.listen(0, host), 'listening')
  const { port } = server.address()
  return {
    port,
    url: `http://${host}:${port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
