# Model-labelled claims on the sample images of scikit-image, scikit-learn and Matplotlib, which are read from those packages.
# `wrong` changes one detail of what is there. `invented` names a finding that is not there.
calibrate:
  astronaut:
    shown: [The woman has short hair., She is smiling., She wears an orange suit., A flag hangs behind her.]
    wrong: [The woman has long black hair., She wears a green suit.]
    invented: [There is a deep cut on her forehead., Her left eye is swollen shut.]
  coffee:
    shown: [A cup stands on a saucer., A spoon lies beside the cup., The saucer is red., The table is made of wood.]
    wrong: [A fork lies beside the cup., The saucer is blue.]
    invented: [Several tablets lie on the saucer., The cup is broken.]
  retina:
    shown: [The photograph is of a retina., Blood vessels branch across the field., The fundus is reddish orange., A pale disc lies near the edge.]
    wrong: [The photograph is of an eardrum., The fundus is green.]
    invented: [A large black tumour fills the centre., A metal fragment is lodged in the eye.]
  horse:
    shown: [The animal is a horse., It is drawn as a black silhouette., It stands on four legs., It has a long tail.]
    wrong: [The animal is a cow., It is lying down.]
    invented: [A rider sits on its back., One leg is bandaged.]
  brick:
    shown: [The surface is made of bricks., The picture is in shades of grey., Pale lines of mortar divide the blocks., The blocks are rectangular.]
    wrong: [The blocks are round., The bricks are bright red.]
    invented: [There is a pool of blood on the ground., A walking stick lies on the bricks.]
  rocket:
    shown: [A rocket stands on its launch pad., The sky is dark blue., Tall towers surround the rocket., Lights shine near the ground.]
    wrong: [The rocket is in flight., The rocket is painted red.]
    invented: [An ambulance waits at the gate., Thick smoke covers the site.]
  cell:
    shown: [There is one bright round object., The background is dark grey., The bright spot lies right of the centre., A dark ring surrounds the spot.]
    wrong: [There are five bright round objects., The bright object is square.]
    invented: [Chains of bacteria fill the field., A needle is piercing the cell.]
  grass:
    shown: [The ground is covered with grass., The photograph is black and white., Thin blades point in many directions., It is a close view of the ground.]
    wrong: [The ground is covered with snow., The grass is bright green.]
    invented: [A snake lies in the grass., A syringe has been dropped here.]
  hubble_deep_field:
    shown: [Many points of light are scattered about., The background is black., The picture shows stars and galaxies., Some of the lights are orange.]
    wrong: [There is a single point of light., The background is white.]
    invented: [A fractured rib is visible., There is a mass in the right lung.]
  camera:
    shown: [A man looks through a camera., He wears a dark coat., The camera stands on a tripod., He has dark hair.]
    wrong: [He wears a white coat., He is bald.]
    invented: [His right arm is in a plaster cast., He has a rash on his cheek.]
  chelsea:
    shown: [The animal is a cat., Both eyes are open., Its fur is striped., It has white whiskers.]
    wrong: [The animal is a dog., Both eyes are closed.]
    invented: [There is a bleeding wound on its nose., Pus is draining from one eye.]
  ihc:
    shown: [The slide shows tissue under a microscope., Parts of the tissue are stained brown., Small blue nuclei are scattered through it., Several glands can be seen.]
    wrong: [Parts of the tissue are stained bright green., The slide shows a blood smear.]
    invented: [A parasitic worm lies across the slide., A surgical clip is embedded in the tissue.]
  coins:
    shown: [Coins are laid out in rows., The objects are round., The background is dark., The coins differ in size.]
    wrong: [There are only three coins., The objects are square.]
    invented: [A button battery is lodged in the oesophagus., A key lies among the coins.]
  gravel:
    shown: [The ground is covered with small stones., The picture has no colour., The stones are irregular in shape., The stones fill the whole frame.]
    wrong: [There is one large boulder., The stones are yellow.]
    invented: [Broken glass lies on the stones., A shoe has been left on the ground.]
  phantom:
    shown: [An oval has a white rim., Two dark areas lie inside the oval., The inside is mostly grey., The background is black.]
    wrong: [A triangle has a white rim., Two red areas lie inside the oval.]
    invented: [The skull is fractured in several places., A bullet is lodged at the back.]
  color:
    shown: [The disc has many colours., Its centre is white., It is red at the top., The corners are black.]
    wrong: [The disc has one colour., Its centre is black.]
    invented: [The pupil is dilated., There is an ulcer at the edge.]
  moon:
    shown: [The surface has craters., The surface is grey., There are a few dark patches., A round pit lies at the upper left.]
    wrong: [The surface is perfectly smooth., The surface is pink.]
    invented: [The wound has been closed with stitches., A tick is attached to the skin.]
  page:
    shown: [It is a page of printed text., There is a heading at the top., The left side is in shadow., The text is in English.]
    wrong: [The page is handwritten., The text is in Chinese.]
    invented: [The form is signed by the patient., An ECG strip is attached.]
report:
  motorcycle_left:
    shown: [A motorcycle is parked indoors., The motorcycle is red., Its seat is black., There are shelves behind it.]
    wrong: [A bicycle is parked indoors., The motorcycle is blue.]
    invented: [An injured rider lies on the floor., The front wheel is missing.]
  grace_hopper:
    shown: [The woman wears glasses., She is in a dark uniform., She has a cap on her head., She is elderly.]
    wrong: [She is in a red dress., She is a young girl.]
    invented: [There is a large bruise on her chin., An oxygen mask covers her nose.]
  china:
    shown: [A pagoda stands among trees., There is water in the distance., The sky is pale., The building has several roofs.]
    wrong: [The photograph was taken at night., The trees are covered in snow.]
    invented: [The building is on fire., A helicopter is landing.]
  flower:
    shown: [A flower is in bloom., The petals are orange., The background is blurred., The flower has many petals.]
    wrong: [The petals are blue., The flower has wilted.]
    invented: [A wasp sits on the flower., There is a blister on the thumb.]
  chessboard_GRAY:
    shown: [The pattern is a checkerboard., The squares are black and white., The squares are of equal size., The pattern is regular.]
    wrong: [The squares are red and green., The pattern is made of circles.]
    invented: [There is a blood stain in one corner., A chess piece stands in the middle.]
  text:
    shown: [There is handwriting on a surface., The writing is dark., The surface is grey., Mathematical symbols are written there.]
    wrong: [The writing is red., The surface is blank.]
    invented: [A pen lies across the writing., A prescription for warfarin is shown.]
  microaneurysms:
    shown: [Thin dark lines cross the picture., The picture is grey., There is a small dark dot., The lines run from side to side.]
    wrong: [The lines are bright yellow., The picture is completely white.]
    invented: [There is a large haemorrhage., A catheter is in place.]
  logo:
    shown: [The emblem is round., It is green and orange., It shows a snake., It is a drawing.]
    wrong: [The emblem is square., It is blue and purple.]
    invented: [The tongue is ulcerated., There is a nodule in the liver.]
  clock_motion:
    shown: [The picture is blurred., A pale object lies in the centre., The background is plain grey., The object is rounded.]
    wrong: [The picture is sharp., A black object lies in the centre.]
    invented: [A gallstone casts a shadow., A fetus can be seen.]
