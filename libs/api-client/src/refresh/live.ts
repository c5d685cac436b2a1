import { AUTHORING_TAGS } from './authoring';
import type { RefreshRules } from './rules';

const recording = { invalidatesTags: ['TeacherLive', 'Live', 'TeacherUploads'] } as const;

export const liveRules: RefreshRules = {
  // Sent every few seconds during a class.
  addRecordingPiece: { invalidatesTags: [] },
  setRecordingPartHidden: recording,
  removeRecordingPart: recording,
  addRecordingToCourse: { invalidatesTags: ['TeacherLive', ...AUTHORING_TAGS] },
};
