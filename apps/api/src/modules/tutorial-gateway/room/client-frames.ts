import { HOST_COMMANDS, type ClientFrame } from '@mirqat/domain';
import { z } from 'zod';

const link = z.string().max(64);

/** The frames that a browser may send. */
export const clientFrame: z.ZodType<ClientFrame> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['join', 'end_class']) }),
  z.object({ type: z.literal('video_toggle'), isVideoOn: z.boolean() }),
  z.object({ type: z.literal('audio_toggle'), isAudioOn: z.boolean() }),
  z.object({ type: z.literal('screen_share'), isSharing: z.boolean() }),
  z.object({ type: z.literal('hand_raise'), isRaised: z.boolean() }),
  z.object({
    type: z.literal('chat_message'),
    message: z.string(),
    key: z
      .string()
      .regex(/^[\w-]{1,64}$/)
      .optional(),
  }),
  z.object({ type: z.enum(HOST_COMMANDS), userId: z.int() }),
  z.object({ type: z.enum(['media_offer', 'media_answer']), link, sdp: z.string() }),
  z.object({ type: z.literal('media_failed'), link }),
]);
