import { Badge } from '@mantine/core'

/** A row's state in words, with a coloured dot. */
export const Status = ({ color, children }: { color: string; children: string }) => (
  <Badge variant="dot" tt="none" fw={500} size="lg" color={color}>
    {children}
  </Badge>
)
