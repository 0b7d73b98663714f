import { parseVideo } from '#schema/elements/video/hosts.ts'
import classes from './slide.module.css'

/** The host's own player, over the nearest positioned box. */
export function VideoPlayer({ url, title }: { url: string | null; title: string }) {
  const video = parseVideo(url ?? '')
  return (
    video && (
      <iframe
        className={classes.player}
        src={video.player}
        title={title || video.host}
        // YouTube refuses to play without a referrer, and the page's own policy sends none.
        referrerPolicy="strict-origin-when-cross-origin"
        sandbox="allow-scripts allow-same-origin allow-presentation allow-popups allow-popups-to-escape-sandbox"
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      />
    )
  )
}
