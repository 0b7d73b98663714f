import { isOn, parseUrl } from '../link.ts'

export const CHANNELS = ['phone', 'email', 'social', 'messenger'] as const
export type Channel = (typeof CHANNELS)[number]

// biome-ignore format: one channel a line
export const DOMAINS = {
  social: ['vk.com', 'vk.ru', 'ok.ru', 'dzen.ru', 'rutube.ru', 'youtube.com', 'linkedin.com', 'github.com', 'habr.com', 'x.com', 'twitter.com', 'facebook.com', 'instagram.com', 'tiktok.com'],
  messenger: ['t.me', 'telegram.me', 'wa.me', 'whatsapp.com', 'max.ru', 'vk.me', 'viber.com', 'signal.me', 'discord.gg', 'm.me'],
}

interface Contact {
  href: string
  shown: string
}

function profile(text: string, domains: readonly string[]): Contact | null {
  const url = parseUrl(text)
  if (!url || !isOn(url, domains)) return null
  return { href: url.href, shown: text.replace(/^(https?:\/\/)?(www\.|m\.(?!me\b))?|\/$/gi, '') }
}

const READERS: Record<Channel, (text: string) => Contact | null> = {
  phone(text) {
    const shown = text.replace(/^tel:/i, '')
    const number = shown.replace(/[\s().\p{Pd}\p{Cf}]/gu, '')
    return /^\+?\d{3,15}$/.test(number) ? { href: `tel:${number}`, shown } : null
  },
  email(text) {
    const shown = text.replace(/^mailto:/i, '')
    return /^[^\s@?<>,;:]+@([\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u.test(shown)
      ? { href: `mailto:${shown}`, shown }
      : null
  },
  social: (text) => profile(text, DOMAINS.social),
  messenger: (text) => profile(text.replace(/^@(?=\w+$)/, 't.me/'), DOMAINS.messenger),
}

/** Null for an address that does not suit the channel, or is on a domain that is not supported. */
export const parseContact = (channel: Channel, address: string): Contact | null =>
  READERS[channel](address.trim())

export function contactText({
  channel,
  address,
  label,
}: {
  channel: Channel
  address: string
  label: string
}): string {
  return label || (parseContact(channel, address)?.shown ?? '')
}
