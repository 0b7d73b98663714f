import { isOn, parseUrl } from '../link.ts'

interface Host {
  name: string
  domains: string[]
  /** Where its players are served from. */
  player: string
  /** The player's path and query for a link, or nothing if the link is not to one video. */
  embed(url: URL, seconds: number): string | undefined
}

function query(fields: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
}

const two = (value: number) => String(Math.floor(value)).padStart(2, '0')

const HOSTS: Host[] = [
  {
    name: 'YouTube',
    domains: ['youtube.com', 'youtu.be', 'youtube-nocookie.com'],
    player: 'https://www.youtube-nocookie.com',
    embed(url, start) {
      const inPath = isOn(url, ['youtu.be']) ? /^\/([^/&]+)/ : /^\/(?:shorts|live|embed|v)\/([^/&]+)/
      const id = inPath.exec(url.pathname)?.[1] ?? url.searchParams.get('v') ?? ''
      if (!/^[\w-]{11}$/.test(id) || id === 'videoseries' || id === 'live_stream') return
      return `/embed/${id}${query({ start, end: secondsOf(url.searchParams.get('end')) })}`
    },
  },
  {
    name: 'Vimeo',
    domains: ['vimeo.com'],
    player: 'https://player.vimeo.com',
    embed({ pathname, searchParams }, start) {
      const path =
        /^(?:\/channels\/[^/]+|\/groups\/[^/]+\/videos|(?:\/(?:album|showcase)\/[^/]+)?\/video)?\/(\d+)(?:\/([\da-f]{10}))?\/?$/
      const [, id, hash] = path.exec(pathname) ?? []
      const h = hash ?? searchParams.get('h')
      return id && `/video/${id}${query({ h, dnt: 1 })}${start ? `#t=${start}s` : ''}`
    },
  },
  {
    name: 'Rutube',
    domains: ['rutube.ru'],
    player: 'https://rutube.ru',
    embed({ pathname, searchParams }, t) {
      const hashed =
        /^\/(?:(?:live\/)?video(?:\/private)?|shorts|(?:play\/|video\/)?embed)\/([\da-f]{32})\/?$/
      const id = (hashed.exec(pathname) ?? /^\/(?:play|video)\/embed\/(\d+)\/?$/.exec(pathname))?.[1]
      return id && `/play/embed/${id}${query({ p: searchParams.get('p'), t })}`
    },
  },
  {
    name: 'VK Video',
    domains: ['vk.com', 'vk.ru', 'vkvideo.ru'],
    player: 'https://vkvideo.ru',
    embed({ pathname, searchParams }, start) {
      const embedded =
        pathname === '/video_ext.php' && `/video${searchParams.get('oid')}_${searchParams.get('id')}`
      const place = embedded || `/${searchParams.get('z') ?? ''}/${pathname}`
      const [, oid, id] = /\/(?:video|clip|live)(-?\d+)_(\d+)(?:\/|$)/.exec(place) ?? []
      const t = start && `${two(start / 3600)}h${two((start / 60) % 60)}m${two(start % 60)}s`
      return id && `/video_ext.php${query({ oid, id, hash: searchParams.get('hash'), t })}`
    },
  },
]

/** The only third parties that a page may load. VK's player redirects between its domains. */
export const PLAYER_ORIGINS = [
  ...HOSTS.map(({ player }) => player),
  'https://*.vkvideo.ru',
  'https://vk.ru',
  'https://*.vk.ru',
  'https://vk.com',
  'https://*.vk.com',
]

/** Reads `90`, `90s` and `1h2m3s`. */
function secondsOf(time: string | null): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time ?? '') ?? []
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)
}

/** Takes a link to a video, or a host's whole embed code. Null if it is neither. */
export function parseVideo(typed: string): { url: string; host: string; player: string } | null {
  const framed = /<iframe[^>]*?\ssrc=["']([^"']+)/i.exec(typed)?.[1]
  const url = parseUrl((framed ?? typed).replaceAll('&amp;', '&'))
  const host = url && HOSTS.find(({ domains }) => isOn(url, domains))
  if (!url || !host) return null
  const { searchParams } = url
  const time =
    searchParams.get('t') ?? searchParams.get('start') ?? new URLSearchParams(url.hash.slice(1)).get('t')
  const path = host.embed(url, secondsOf(time))
  return path ? { url: url.href, host: host.name, player: host.player + path } : null
}
