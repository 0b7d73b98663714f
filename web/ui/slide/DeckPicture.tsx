import { useHost } from './host.ts'

/** On a canvas, which can show a picture that has not been uploaded yet. `height` is in the canvas's pixels. */
export function DeckPicture({
  fileId,
  height,
  className,
}: {
  fileId: string
  height: number
  className?: string
}) {
  const picture = useHost('small').picture(fileId)
  if (!picture) return null
  const width = Math.min(8 * height, Math.max(1, (height * picture.width) / picture.height))
  return (
    <canvas
      key={fileId}
      {...{ width, height, className }}
      ref={(canvas) => canvas?.getContext('2d')?.drawImage(picture.source, 0, 0, width, height)}
    />
  )
}
